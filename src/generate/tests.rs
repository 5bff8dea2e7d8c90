use super::*;
use crate::level::embedded_under;
use crate::sim::Mark;

fn made(seed: &str, difficulty: u8, threads: usize) -> Mansion {
    generate(&Seed::new(seed, difficulty), Catalogue::built_in(), threads, &|| false).unwrap()
}

#[test]
fn a_house_of_each_difficulty_passes_check_and_its_proof_earns_every_mark_with_fair_windows() {
    for difficulty in DIFFICULTIES {
        let mansion = made("test", difficulty, 2);
        assert!(!mansion.map.contains('{'), "a blank in its words was not filled in");
        let draft = level::load_bytes("house", mansion.map.as_bytes()).unwrap();
        let level_data = level_data(&draft);
        assert!(check(&draft, &level_data.tuning).iter().all(|finding| finding.severity != Severity::Error));
        let sim = Replay::parse(&mansion.proof.to_string()).unwrap().play(&level_data, |_, _| {});
        assert_eq!(sim.marks(), [Mark::Unseen, Mark::AllLoot, Mark::UnderPar]);
        let (problem, fair) =
            (Problem::new(&Sim::new(level_data), Constraints::UNSEEN, 0), ticks(FAIR_WINDOW_SECONDS));
        let window =
            crate::solve::narrowest_window(&problem, &Vec::from_iter(mansion.proof.inputs()), fair, &|| {
                false
            });
        assert_eq!(window.unwrap().ticks, fair);
    }
}

#[test]
fn from_the_usual_difficulty_up_the_key_or_the_prize_needs_a_throw() {
    let rng = &mut Rng::with_seed(1);
    let heists = Vec::from_iter((0..24).map(|index| heist::plan(USUAL_DIFFICULTY + index % 3, rng)));
    let layouts =
        heists.iter().filter_map(|heist| Some((heist, layout::best(heist, Catalogue::built_in(), rng)?)));
    let laid_out = layouts.inspect(|(heist, layout)| {
        let mut rooms = heist.stages.iter().zip(&layout.rooms);
        assert!(rooms.any(|(stage, room)| {
            matches!(stage.holds, heist::Treasure::Opener | heist::Treasure::Prize) && room.needs_throw()
        }));
    });
    assert!(laid_out.count() >= 12);
}

#[test]
fn a_seed_gives_the_same_bytes_on_any_number_of_threads_and_another_gives_others() {
    let bytes = |seed, threads| {
        let mansion = made(seed, 2, threads);
        (mansion.map, mansion.proof.to_string())
    };
    assert_eq!(bytes("one", 1), bytes("one", 3));
    assert_ne!(bytes("one", 2).0, bytes("two", 2).0);
}

#[test]
fn a_seed_is_the_same_in_any_letter_case_and_spelling_and_its_file_name_is_plain() {
    let alike = [
        ["Straße", " STRASSE\t"],
        ["Caf\u{e9}", "CAFE\u{301}"],
        ["ΟΔΟΣ", "οδος"],
        ["\u{3000}屋敷", "屋敷"],
        ["../CON\\:", "../con\\:"],
    ];
    let stems = alike.map(|[one, other]| {
        assert_eq!(Seed::new(one, 3), Seed::new(other, 3));
        Seed::new(one, 3).file_stem()
    });
    assert!(
        stems.iter().all(|stem| stem.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-'))
    );
    assert_eq!(std::collections::BTreeSet::from(stems).len(), alike.len());
    assert_eq!(Seed::new(" 2026-12-25 ", 3).file_stem(), "night-2026-12-25");
    assert_eq!(Seed::new("2026-12-25", 2).night(), None);
}

#[test]
fn every_room_passes_check_alone_and_can_be_mirrored() {
    for (path, bytes) in embedded_under("rooms") {
        let draft = level::load_bytes(path, bytes).unwrap();
        let findings =
            Vec::from_iter(check(&draft, &draft.level.player_tuning()).iter().map(ToString::to_string));
        assert_eq!(findings, [""; 0]);
        assert!(level::room::Room::read(&draft).unwrap().unwrap().poses().len() >= 4, "{path}");
    }
    assert!(Catalogue::built_in().0.len() >= 40);
}

#[test]
fn check_says_why_a_map_will_not_do_as_a_room() {
    let cases = [
        ("#####\n+@*E#\n#####", "needs 2 doorways"),
        ("##.##\n+@*E+\n#####", "gap or a window at tile 2,0"),
        ("#####\n+@.E+\n#####", "one prize"),
        ("+####\n+@*E+\n#####", "does not lead from outside to floor"),
    ];
    for (drawing, cause) in cases {
        let map =
            level::sketch::to_map("room", format!("room: study\n{drawing}").as_bytes(), "Room").unwrap();
        let draft = level::load_bytes("room", map.as_bytes()).unwrap();
        let findings =
            Vec::from_iter(check(&draft, &draft.level.player_tuning()).iter().map(ToString::to_string));
        assert!(findings.iter().any(|finding| finding.contains(cause)), "{findings:?}");
    }
}

#[test]
fn the_words_name_only_tiles_and_pictures_that_there_are() {
    assert!(story::WORDS.alike.iter().flatten().all(|word| level::sketch::brush(word).is_some()));
    for (_, look) in story::WORDS.prizes.iter().chain(&story::WORDS.side_jobs) {
        level::sketch::to_map("look", format!("@$\n[legend]\n$ = loot look={look}").as_bytes(), "").unwrap();
    }
}

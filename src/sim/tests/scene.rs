//! A room in play: a test holds keys, lets time pass, and asks what happened.

use super::Room;
use crate::geom::Vec2;
use crate::sim::*;

pub struct Scene {
    pub sim: Sim,
    /// What is held stays for the next step; clicks and presses last for one.
    pub input: Input,
    /// Every event so far, with its tick.
    pub log: Vec<(u32, Event)>,
    room: Room,
}

impl Room {
    pub fn play(self) -> Scene {
        Scene::of(self)
    }
}

impl Scene {
    /// See [`Room`] for the symbols.
    pub fn new(text: &str) -> Self {
        Self::of(Room::draw(text))
    }

    fn of(room: Room) -> Self {
        Self { sim: Sim::new(room.level_data()), input: Input::default(), log: Vec::new(), room }
    }

    pub fn at(&self, symbol: char) -> Vec2 {
        self.room.at(symbol)
    }

    pub fn step(&mut self) {
        let tick = self.sim.tick();
        self.log.extend(self.sim.step(&self.input).iter().map(|&event| (tick, event)));
        self.input = Input { throw: None, recall: false, interact: false, teleport: None, ..self.input };
    }

    pub fn wait(&mut self, seconds: f32) {
        self.watch(seconds, |_| {});
    }

    /// Lets time pass, and looks after every step.
    pub fn watch(&mut self, seconds: f32, mut look: impl FnMut(&Self)) {
        for _ in 0..ticks(seconds) {
            self.step();
            look(self);
        }
    }

    /// Steps until this holds, and gives the seconds that it took. It must within `limit`.
    #[track_caller]
    pub fn until(&mut self, limit: f32, mut holds: impl FnMut(&Self) -> bool) -> f32 {
        for taken in 0..=ticks(limit) {
            if holds(self) {
                return taken as f32 * TICK;
            }
            self.step();
        }
        panic!("not within {limit} s\n{}", self.story());
    }

    /// Heads straight for a point and lets go there, or when the run ends. Runs if `input.run` is set.
    #[track_caller]
    pub fn walk_to(&mut self, goal: Vec2) {
        for _ in 0..ticks(60.0) {
            let offset = goal - self.burglar().pos;
            if offset.length() < 0.15 || self.sim.outcome() != Outcome::Playing {
                self.input.walk = Vec2::ZERO;
                return;
            }
            self.input.walk = offset.normalize();
            self.step();
        }
        panic!("the burglar never got to {goal}\n{}", self.story());
    }

    /// Walks to each of these symbols in turn.
    #[track_caller]
    pub fn walk_by(&mut self, places: &str) {
        for symbol in places.chars() {
            self.walk_to(self.at(symbol));
        }
    }

    /// Clicks, and takes one step.
    pub fn throw(&mut self, target: Vec2) {
        self.input.throw = Some(target);
        self.step();
    }

    /// Throws, and waits until it is home.
    #[track_caller]
    pub fn throw_and_catch(&mut self, target: Vec2) {
        self.throw(target);
        self.until(10.0, |scene| scene.phase() == Phase::Held || scene.sim.outcome() != Outcome::Playing);
    }

    pub fn recall(&mut self) {
        self.input.recall = true;
        self.step();
    }

    pub fn is_hooked(&self) -> bool {
        self.sim.boomerang().hooked.is_some()
    }

    /// Why each guard began to notice the burglar, in order.
    pub fn causes(&self) -> Vec<Cause> {
        self.pick(|event| if let Event::Noticed { cause, .. } = event { Some(cause) } else { None })
    }

    /// Presses the use button, and takes one step.
    pub fn interact(&mut self) {
        self.input.interact = true;
        self.step();
    }

    pub fn teleport(&mut self, pos: Vec2) {
        self.input.teleport = Some(pos);
        self.step();
    }

    pub fn burglar(&self) -> BurglarState {
        self.sim.burglar()
    }

    pub fn phase(&self) -> Phase {
        self.sim.boomerang().phase
    }

    /// By place in reading order.
    pub fn guard(&self, index: usize) -> GuardState {
        self.sim.guards()[index]
    }

    /// In reading order.
    pub fn objects(&self, class: &str) -> Vec<Object> {
        self.room
            .level
            .all(class)
            .iter()
            .filter_map(|object| self.sim.level_data().object(object.id))
            .collect()
    }

    /// Whether each of a class is lit, open or down.
    pub fn are_on(&self, class: &str) -> Vec<bool> {
        self.objects(class).into_iter().map(|object| self.sim.query().is_on(object)).collect()
    }

    pub fn whereabouts(&self, class: &str) -> Vec<Whereabouts> {
        self.objects(class)
            .into_iter()
            .map(|object| *self.sim.query().get::<Whereabouts>(object).unwrap())
            .collect()
    }

    /// Each opening and shutting of any door.
    pub fn door_changes(&self) -> Vec<bool> {
        self.pick(|event| match event {
            Event::Toggled { object, on } if self.sim.query().has::<objects::Door>(object) => Some(on),
            _ => None,
        })
    }

    /// The ticks of the events that match.
    pub fn when(&self, matches: impl Fn(Event) -> bool) -> Vec<u32> {
        self.log.iter().filter(|(_, event)| matches(*event)).map(|&(tick, _)| tick).collect()
    }

    pub fn count(&self, matches: impl Fn(Event) -> bool) -> usize {
        self.when(matches).len()
    }

    /// The range of each noise of this kind.
    pub fn noises(&self, wanted: Noise) -> Vec<f32> {
        self.pick(|event| match event {
            Event::Noise { kind, range, .. } if kind == wanted => Some(range),
            _ => None,
        })
    }

    pub fn barks(&self, index: usize) -> Vec<Bark> {
        self.pick(|event| match event {
            Event::Bark { guard, about, .. } if guard == self.sim.level().guards[index].id => Some(about),
            _ => None,
        })
    }

    pub fn alerts(&self, index: usize) -> Vec<Alert> {
        self.pick(|event| match event {
            Event::Alert { guard, level, .. } if guard == self.sim.level().guards[index].id => Some(level),
            _ => None,
        })
    }

    pub fn pick<T>(&self, choose: impl Fn(Event) -> Option<T>) -> Vec<T> {
        self.log.iter().filter_map(|&(_, event)| choose(event)).collect()
    }

    /// What has happened and where everyone is, for the message of a test that fails.
    pub fn story(&self) -> String {
        let telling =
            |(_, event): &&(u32, Event)| !matches!(event, Event::Footstep { .. } | Event::Cough { .. });
        let events: Vec<_> =
            self.log.iter().filter(telling).map(|(tick, event)| format!("{tick} {event:?}\n")).collect();
        let guards = self.sim.guards().into_iter();
        let guards = guards.map(|guard| {
            format!("{} {} at {} for {:?}\n", guard.role, guard.activity, guard.pos, guard.goal)
        });
        format!(
            "{}{}tick {}: the burglar at {}\n{}",
            self.room.picture(),
            events[events.len().saturating_sub(30)..].concat(),
            self.sim.tick(),
            self.burglar().pos,
            guards.collect::<String>()
        )
    }
}

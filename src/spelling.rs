//! Users' words in messages: quoting them, and the guess behind every "did you mean".

/// The known word that this one is most likely a misspelling of, by Damerau-Levenshtein distance (OSA).
pub fn nearest_word<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const MAX_LETTERS: usize = 64;
    let word = word.trim().chars().take(MAX_LETTERS).collect::<String>().to_lowercase();
    let letters = word.chars().count();
    let near = |known: &'a str| {
        let max_edits = known.len().div_ceil(3);
        // The lengths alone rule out most words, and a distance takes their product in time.
        let known_letters = known.chars().take(2 * MAX_LETTERS).count();
        let comparable = known_letters < 2 * MAX_LETTERS && known_letters.abs_diff(letters) <= max_edits;
        let distance = comparable.then(|| strsim::osa_distance(&word, known))?;
        (distance <= max_edits).then_some((distance, known))
    };
    known.into_iter().filter_map(near).min().map(|(_, known)| known)
}

/// A designer's words as they appear in a message: short, and on one line.
pub fn quoted(words: &str) -> String {
    const MAX_CHARS: usize = 40;
    let shown: String = words.chars().take(MAX_CHARS).collect();
    let cut = if shown.len() < words.len() { "..." } else { "" };
    format!("`{}{cut}`", shown.replace(char::is_control, " "))
}

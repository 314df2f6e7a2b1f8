//! Reads a message as a person would.

use serde_json::Value;

#[derive(Clone, Debug)]
pub struct Message(pub Value);

impl Message {
    pub fn id(&self) -> u64 {
        self.0["id"].as_str().unwrap().parse().unwrap()
    }

    pub fn text(&self) -> &str {
        self.0["content"].as_str().unwrap()
    }

    pub fn is_private(&self) -> bool {
        self.0["flags"].as_u64().unwrap_or(0) & 64 != 0
    }

    /// The people whom every app can name, because Discord sends them along with the message.
    pub fn mentioned(&self) -> Vec<&str> {
        let users = self.0["mentions"].as_array().unwrap();
        users.iter().map(|user| user["id"].as_str().unwrap()).collect()
    }

    /// The `|-----|` board in reading order, such as `O...X....`; empty if there is none.
    pub fn cells(&self) -> String {
        let drawing = self.text().split("```").nth(1).unwrap_or("");
        let rows = drawing.lines().filter(|line| line.contains('|') && !line.contains("---"));
        let cells = rows.flat_map(|row| row.trim_end_matches('|').split('|').skip(1));
        cells.map(|cell| cell.chars().find(|c| "XO".contains(*c)).unwrap_or('.')).collect()
    }

    pub fn marks(&self) -> usize {
        self.cells().matches(['X', 'O']).count()
    }

    pub fn buttons(&self) -> Vec<&Value> {
        let rows = self.0["components"].as_array().unwrap();
        rows.iter().flat_map(|row| row["components"].as_array().unwrap()).collect()
    }

    /// The cells that can be pressed.
    pub fn free(&self) -> Vec<usize> {
        let buttons = self.buttons();
        (0..self.cells().len()).filter(|&cell| buttons[cell]["disabled"] != true).collect()
    }

    /// The alt text of the one picture.
    pub fn picture(&self) -> Option<&str> {
        let files = self.0["attachments"].as_array().unwrap();
        assert!(files.len() <= 1);
        files.first().and_then(|file| file["description"].as_str())
    }

    /// The code in a challenge that can be joined from anywhere.
    pub fn join_code(&self) -> &str {
        self.text().split_once("`/ttt join ").unwrap().1.split('`').next().unwrap()
    }

    pub fn is_over(&self) -> bool {
        self.has("Rematch")
    }

    pub fn has(&self, label: &str) -> bool {
        self.buttons().iter().any(|button| button["label"] == label)
    }
}

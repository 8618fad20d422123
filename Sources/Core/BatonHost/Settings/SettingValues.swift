import BatonPolicy
import Foundation

package let levelExamples = "30%, 0.3 or -10dB"

/// Reads a share of the amplitude, from silence to full level: `30%`, `0.3` or `-10dB`.
package func level(from text: String) -> Float? {
    let text = text.lowercased().filter { !$0.isWhitespace }.replacing("−", with: "-")
    func number(_ digits: Substring) -> Double? { digits.allSatisfy("0123456789.-".contains) ? Double(digits) : nil }
    let level =
        if text.hasSuffix("%") {
            number(text.dropLast()).map { $0 / 100 }
        } else if text.hasSuffix("db") {
            number(text.dropLast(2)).map { pow(10, $0 / 20) }
        } else {
            number(text[...])
        }
    return level.flatMap { (0...1).contains($0) ? Float(abs($0)) : nil }
}

/// What is wrong with one key or value.
struct SettingError: Error {
    let cause: String

    init(_ cause: String) { self.cause = cause }
}

/// The text after a key's equals sign.
struct SettingValue {
    private static let quotes = CharacterSet(charactersIn: "\"'“”‘’").union(.whitespaces)

    let text: String

    /// Text that was pasted from a page may have no-break spaces.
    init(_ text: String) {
        self.text = String(text.map { $0.isWhitespace ? " " : $0 }).trimmingCharacters(in: Self.quotes)
    }

    /// Ignores case.
    func word(_ what: String, among choices: [String]) throws(SettingError) -> String {
        if let choice = choices.first(where: { $0 == text.lowercased() }) { return choice }
        let guess = text.isEmpty ? nil : text.nearest(among: choices)
        throw SettingError(
            "\(text.quoted) is not \(what)" + (guess.map { "; did you mean \($0.quoted)?" } ?? ".")
                + " The choices are: \(choices.joined(separator: ", ")).")
    }

    func choice<Value: RawRepresentable<String>>(_ what: String, among choices: [Value]) throws(SettingError) -> Value {
        let word = try word(what, among: choices.map(\.rawValue))
        return choices.first { $0.rawValue == word } ?? choices[0]
    }

    func kind() throws(SettingError) -> Kind { try choice("a kind", among: Kind.allCases) }

    func level() throws(SettingError) -> Float {
        guard let level = BatonHost.level(from: text) else {
            throw SettingError("\(text.quoted) is not a level from silence to full, such as \(levelExamples)")
        }
        return level
    }

    func duration(atMost limit: Seconds = .infinity) throws(SettingError) -> Seconds {
        guard let time = seconds(from: text.filter { !$0.isWhitespace }) else {
            throw SettingError("\(text.quoted) is not a duration such as \(durationExamples)")
        }
        guard time <= limit else {
            throw SettingError("\(text.quoted) is longer than the \(Int(limit))s allowed; a bare number means seconds")
        }
        return time
    }

    func patterns() throws(SettingError) -> [String] {
        let patterns = text.split(separator: ",").map { SettingValue(String($0)).text }.filter { !$0.isEmpty }
        guard !patterns.isEmpty else { throw SettingError("this needs one or more names, separated by commas") }
        return patterns
    }

    /// `keep`, `pause`, `duck`, or `duck` and a level.
    func effect() throws(SettingError) -> Effect {
        let (first, rest) = (text.prefix { !$0.isWhitespace }, SettingValue(String(text.drop { !$0.isWhitespace })))
        let word = try SettingValue(String(first)).word("an effect", among: ["keep", "pause", "duck"])
        if word == "duck" { return .duck(rest.text.isEmpty ? nil : try rest.level()) }
        guard rest.text.isEmpty else { throw SettingError("only duck takes a level") }
        return word == "keep" ? .keep : .pause
    }
}

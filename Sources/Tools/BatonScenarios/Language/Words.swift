import BatonSupport
import Foundation

/// What is wrong with a line.
struct StepError: Error {
    let message: String

    init(_ message: String) { self.message = message }
}

/// The words of one line, read from left to right.
struct Words {
    private static let quotes: [Character: Character] = ["\"": "\"", "'": "'", "“": "”", "‘": "’"]

    /// The name before a colon, if the line starts with one.
    private(set) var addressee: String?
    private var rest: ArraySlice<String> = []
    private var triedKeywords: [(keyword: String, remaining: Int)] = []

    init() {}

    init(_ line: Substring) throws(StepError) {
        var remaining = line.drop(while: \.isWhitespace)
        while let first = remaining.first, first != "#" {
            // Later colons belong to times and paths.
            let mayBeAddressee = addressee == nil && rest.isEmpty
            func isColon(_ character: Character) -> Bool { mayBeAddressee && (character == ":" || character == "：") }
            let word: Substring
            if let closer = Self.quotes[first] {
                word = remaining.dropFirst().prefix { $0 != closer }
                guard word.endIndex < remaining.endIndex else { throw StepError("a quotation mark is never closed") }
                remaining = remaining[word.endIndex...].dropFirst()
            } else {
                word = remaining.prefix { !$0.isWhitespace && $0 != "#" && !isColon($0) }
                remaining = remaining[word.endIndex...]
            }
            remaining = remaining.drop(while: \.isWhitespace)
            if remaining.first.map(isColon) == true {
                addressee = String(word)
                remaining = remaining.dropFirst().drop(while: \.isWhitespace)
            } else {
                rest.append(String(word))
            }
        }
    }

    var isEmpty: Bool { rest.isEmpty }

    func peek(_ offset: Int = 0) -> String? { rest.dropFirst(offset).first?.lowercased() }

    mutating func next(_ what: String) throws(StepError) -> String {
        guard let word = rest.popFirst() else { throw StepError("expected \(what) at the end of the line") }
        return word
    }

    /// Takes the keyword if it comes next. Either way it is a candidate for a later suggestion.
    mutating func skip(_ keyword: String) -> Bool {
        guard peek() == keyword.lowercased() else {
            triedKeywords.append((keyword, rest.count))
            return false
        }
        rest.removeFirst()
        return true
    }

    private var alternatives: [String] { triedKeywords.filter { $0.remaining == rest.count }.map(\.keyword) }

    mutating func choose<Value>(_ what: String, _ choices: [(String, Value)]) throws(StepError) -> Value {
        let names = choices.map(\.0)
        guard let word = rest.first else {
            throw StepError("expected \(what) at the end of the line: \(names.joined(separator: ", "))")
        }
        guard let choice = choices.first(where: { $0.0.lowercased() == word.lowercased() }) else {
            throw StepError("\(word.quoted) is not \(what)" + suggestion(for: word, among: names + alternatives))
        }
        rest.removeFirst()
        return choice.1
    }

    /// Returns the keyword as it is spelled in the list.
    mutating func keyword(_ what: String, _ keywords: [String]) throws(StepError) -> String {
        try choose(what, keywords.map { ($0, $0) })
    }

    mutating func choose<Value: CaseIterable & RawRepresentable<String>>(_ what: String) throws(StepError) -> Value {
        try choose(what, Value.allCases.map { ($0.rawValue, $0) })
    }

    mutating func number(_ what: String, in range: ClosedRange<Double>) throws(StepError) -> Double {
        let word = try next(what)
        guard let value = Double(word), range.contains(value) else {
            let bounds = String(format: "from %g to %g", range.lowerBound, range.upperBound)
            throw StepError("\(word.quoted) is not \(what), which is a number \(bounds)")
        }
        return value
    }

    mutating func duration() throws(StepError) -> Double {
        let word = try next("a duration")
        guard let seconds = seconds(from: word) else {
            throw StepError("\(word.quoted) is not a duration such as \(durationExamples)")
        }
        return seconds
    }

    func finish() throws(StepError) {
        if let word = rest.first {
            throw StepError("\(word.quoted) does not belong here" + suggestion(for: word, among: alternatives))
        }
    }
}

func suggestion(for word: String, among candidates: [String]) -> String {
    word.nearest(among: candidates).map { "; did you mean \($0.quoted)?" } ?? ""
}

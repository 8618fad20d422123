import BatonSupport
import Foundation

/// A command line, checked against what its command declares.
struct Arguments {
    private(set) var operands: [String] = []
    private(set) var wantsHelp = false
    private var values: [String: String] = [:]

    init(_ words: ArraySlice<String>, for command: Command) throws(Failure) {
        var rest = words
        while let word = rest.popFirst() {
            if word == "--" { break }
            if word == "--help" || word == "-h" {
                wantsHelp = true
                return
            } else if word.hasPrefix("-") && word != "-" {
                try take(word, from: &rest, for: command)
            } else {
                operands.append(word)
                if command.stopsAtOperand { break }
            }
        }
        operands += rest
        if operands.count < command.operandCount.lowerBound {
            throw .usage(
                "\(command.name) needs \(command.operands.replacing("-- ", with: "")). Usage: \(command.usage)")
        }
        if let extra = operands.dropFirst(command.operandCount.upperBound).first {
            throw .usage("\(extra.quoted) is one argument too many. Usage: \(command.usage)")
        }
    }

    private mutating func take(_ word: String, from rest: inout ArraySlice<String>, for command: Command)
        throws(Failure)
    {
        let name = String(word.prefix { $0 != "=" })
        guard let option = command.options.first(where: { $0.name == name }) else {
            if !command.stopsAtOperand && FileManager.default.fileExists(atPath: word) { return operands.append(word) }
            let nearest = name.nearest(among: command.options.map(\.name)) ?? "--help"
            throw .usage(
                "\(command.name) has no option \(name.quoted); did you mean \(nearest)? A file of that name goes after --."
            )
        }
        let attached = name == word ? nil : String(word.dropFirst(name.count + 1))
        guard let placeholder = option.value else {
            guard attached == nil else { throw .usage("\(name) takes no value.") }
            values[name] = ""
            return
        }
        guard let value = attached ?? rest.popFirst() else {
            throw .usage("\(name) needs a value: \(name) \(placeholder)")
        }
        values[name] = value
    }

    func has(_ option: Option) -> Bool { values[option.name] != nil }

    subscript(option: Option) -> String? { values[option.name] }

    func number(_ option: Option, in range: ClosedRange<Double>) throws(Failure) -> Double? {
        let bounds = String(format: "from %g to %g", range.lowerBound, range.upperBound)
        return try value(option, "a number \(bounds)") { Double($0).flatMap { range.contains($0) ? $0 : nil } }
    }

    func integer(_ option: Option, in range: ClosedRange<Int>) throws(Failure) -> Int? {
        try value(option, "a whole number from \(range.lowerBound) to \(range.upperBound)") {
            Int($0).flatMap { range.contains($0) ? $0 : nil }
        }
    }

    func duration(_ option: Option) throws(Failure) -> Double? {
        try value(option, "a duration such as \(durationExamples)", seconds(from:))
    }

    func choice<Value: CaseIterable & RawRepresentable<String>>(_ option: Option) throws(Failure) -> Value? {
        guard let word = self[option] else { return nil }
        return try Self.choose(word, for: option.name)
    }

    /// Ignores case.
    static func choose<Value: CaseIterable & RawRepresentable<String>>(_ word: String, for optionName: String)
        throws(Failure) -> Value
    {
        guard let value = Value.allCases.first(where: { $0.rawValue.lowercased() == word.lowercased() }) else {
            let names = Value.allCases.map(\.rawValue).joined(separator: ", ")
            throw .usage("\(optionName) cannot take \(word.quoted). It takes one of: \(names).")
        }
        return value
    }

    func value<Value>(_ option: Option, _ what: String, _ parse: (String) -> Value?) throws(Failure) -> Value? {
        guard let word = self[option] else { return nil }
        guard let value = parse(word) else { throw .usage("\(option.name) needs \(what), not \(word.quoted).") }
        return value
    }
}

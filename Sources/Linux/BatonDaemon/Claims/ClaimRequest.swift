import BatonHost
import BatonLinux
import BatonPolicy
import Foundation

/// The arguments of `Acquire`, checked (F10).
struct ClaimRequest {
    private(set) var name: String?
    private(set) var focus = FocusRequest()
    private(set) var pids: [pid_t] = []

    init(_ call: BusMessage) throws(BusError) {
        guard let arguments = call.arguments(limit: Limits.largestBusRequest), arguments.count == 2,
            let kind = arguments[0].string, case .dictionary(let options) = arguments[1]
        else {
            throw BusError("LimitsExceeded", "The arguments must be shorter than \(Limits.largestBusRequest) bytes.")
        }
        focus.kind = try Self.choose(kind, "a kind")
        for (key, value) in options.sorted(by: { $0.key < $1.key }) {
            try take(value, as: Self.choose(key, "an option"))
        }
    }

    private mutating func take(_ value: BusValue, as option: FocusProtocol.Option) throws(BusError) {
        func wrong(_ expected: String) -> BusError {
            BusError("InvalidArgs", "The option \(option.rawValue) must be \(expected).")
        }
        switch option {
        case .name, .output:
            guard let text = value.string, !text.isEmpty else { throw wrong("a string (s) that is not empty") }
            if option == .name { name = text.cutToAppName } else { focus.output = text }
        case .duckLevel:
            let level = if case .double(let level) = value { level } else { value.integer.map(Double.init) ?? .nan }
            guard (0...1).contains(level) else { throw wrong("a number (d) from 0 to 1") }
            focus.duckLevel = Float(level)
        case .pids:
            pids = value.elements.compactMap { $0.integer.flatMap(pid_t.init(exactly:)) }
            guard case .array(_, let elements) = value, pids.count == elements.count else {
                throw wrong("an array of process ids (au)")
            }
            guard pids.count <= Limits.maxProcessesInClaim else {
                throw BusError("LimitsExceeded", "A claim may name \(Limits.maxProcessesInClaim) processes at most.")
            }
        }
    }

    private static func choose<Value: CaseIterable & RawRepresentable<String>>(_ word: String, _ what: String)
        throws(BusError) -> Value
    {
        guard let value = Value(rawValue: word) else {
            let choices = Value.allCases.map(\.rawValue).joined(separator: ", ")
            throw BusError(
                "InvalidArgs", "\(word.escapingControls.quoted) is not \(what). The choices are: \(choices).")
        }
        return value
    }
}

extension String {
    var cutToAppName: String { String(String.UnicodeScalarView(unicodeScalars.prefix(Limits.longestAppName))) }
}

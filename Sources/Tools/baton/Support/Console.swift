import BatonSupport
import Foundation

/// Standard output and error, unbuffered.
enum Console {
    enum Style: String {
        case bold = "1"
        case dim = "2"
        case red = "31"
        case green = "32"
        case yellow = "33"
    }

    static func isTerminal(_ descriptor: Int32) -> Bool {
        isatty(descriptor) == 1 && ProcessInfo.processInfo.environment["TERM"] != "dumb"
    }

    static func write(_ text: String, to descriptor: Int32) {
        try? FileHandle(fileDescriptor: descriptor).write(contentsOf: Data(text.utf8))
    }

    /// The caller escapes whatever came from outside.
    static func print(_ line: String) { write(line + "\n", to: STDOUT_FILENO) }

    static func printError(_ message: String) {
        write(
            (isTerminal(STDERR_FILENO) ? "\r\u{1B}[K" : "") + "baton: \(message.escapingControls)\n", to: STDERR_FILENO)
    }

    static func printJSON(_ value: some Encodable, pretty: Bool = true) throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes, pretty ? .prettyPrinted : []]
        // JSON leaves DEL and the C1 controls as they are, and terminals act on them.
        let json = String(decoding: try encoder.encode(value), as: UTF8.self).unicodeScalars
        print(json.map { (0x7F...0x9F).contains($0.value) ? String(format: "\\u%04x", $0.value) : String($0) }.joined())
    }

    static func styled(_ text: String, _ style: Style) -> String {
        let isWanted = isTerminal(STDOUT_FILENO) && (ProcessInfo.processInfo.environment["NO_COLOR"] ?? "").isEmpty
        return isWanted ? "\u{1B}[\(style.rawValue)m\(text)\u{1B}[0m" : text
    }

    /// A line of a timeline.
    static func printEvent(time: String, text: String, rule: String?) {
        print(
            "\(styled(time, .dim))  \(text.escapingControls)"
                + (rule.map { "  " + styled("[\($0.escapingControls)]", .dim) } ?? ""))
    }
}

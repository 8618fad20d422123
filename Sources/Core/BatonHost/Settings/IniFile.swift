import BatonCodecs
import CInih
import Foundation

/// What is wrong with a configuration file.
package struct SettingsError: Error, Equatable, CustomStringConvertible {
    package let file: String
    package let line: Int?
    package let cause: String

    package var description: String { "\(file):\(line.map { "\($0):" } ?? "") \(cause)" }
}

/// The sections and keys of an INI file, as inih reads them.
struct IniFile {
    struct Entry {
        let line: Int
        let section: String
        /// Nil for the line that opens the section.
        let key: String?
        let value: String
    }

    /// Hands inih one line at a time, and collects what it finds.
    private final class Parse {
        var lines: ArraySlice<(number: Int, text: String)>
        var numbers: [Int] = []
        var entries: [Entry] = []

        init(_ lines: [(number: Int, text: String)]) { self.lines = lines[...] }

        static func from(_ pointer: UnsafeMutableRawPointer?) -> Parse? {
            pointer.map { Unmanaged<Parse>.fromOpaque($0).takeUnretainedValue() }
        }
    }

    /// inih reports only keys, so each section gets this one.
    private static let sectionMarker = "\u{1}"

    let path: String
    private(set) var entries: [Entry] = []

    init(path: String) throws(SettingsError) {
        self.path = path
        let bytes: [UInt8]?
        do { bytes = try FileBytes(path: path).allBytes(atMost: Limits.largestConfiguration) } catch {
            throw problem(error.description)
        }
        guard let bytes else {
            throw problem("a configuration may be \(Limits.text(ofSize: Limits.largestConfiguration)) at most")
        }
        guard !bytes.contains(0) else { throw problem("this is not UTF-8 text; save the file as UTF-8") }
        try parse(lines(of: String(decoding: bytes, as: UTF8.self)))
    }

    func problem(_ cause: String, on line: Int? = nil) -> SettingsError {
        SettingsError(file: path, line: line, cause: cause)
    }

    /// inih would take an indented key for the continuation of a value, and would cut a long line without a word.
    private func lines(of text: String) throws(SettingsError) -> [(number: Int, text: String)] {
        var lines: [(number: Int, text: String)] = []
        for (number, whole) in zip(1..., TextFile.lines(of: text)) {
            let line = Self.withoutComment(whole).trimmingCharacters(in: .whitespaces.union(["\u{FEFF}"]))
            guard !line.isEmpty, !line.hasPrefix("#"), !line.hasPrefix(";") else { continue }
            guard !line.unicodeScalars.contains("\u{FFFD}") else {
                throw problem("this line is not UTF-8 text; save the file as UTF-8", on: number)
            }
            guard line.utf8.count <= Limits.longestConfigurationLine else {
                throw problem(
                    "a line may be \(Limits.longestConfigurationLine) bytes at most; "
                        + "repeat the key to continue a list", on: number)
            }
            lines.append((number, line))
            guard line.hasPrefix("[") else { continue }
            guard line.hasSuffix("]"), line.utf8.count - 2 <= Limits.longestSectionName else {
                throw problem(
                    "a section's line is a name of up to \(Limits.longestSectionName) bytes in brackets, "
                        + "such as [general]", on: number)
            }
            lines.append((number, Self.sectionMarker + "="))
        }
        return lines
    }

    private static func withoutComment(_ line: Substring) -> Substring {
        let start = zip(line, line.indices.dropFirst()).first { $0.isWhitespace && ";#".contains(line[$1]) }?.1
        return line[..<(start ?? line.endIndex)]
    }

    private mutating func parse(_ lines: [(number: Int, text: String)]) throws(SettingsError) {
        let parse = Parse(lines)
        let context = Unmanaged.passUnretained(parse).toOpaque()
        let firstBadLine = ini_parse_stream(
            { buffer, size, context in
                guard let buffer, let parse = Parse.from(context), let line = parse.lines.popFirst() else { return nil }
                parse.numbers.append(line.number)
                strncpy(buffer, line.text + "\n", Int(size))
                buffer[Int(size) - 1] = 0
                return buffer
            }, context,
            { context, section, key, value in
                guard let parse = Parse.from(context), let section, let key, let value else { return 0 }
                let name = String(cString: key)
                parse.entries.append(
                    Entry(
                        line: parse.numbers.last ?? 0, section: String(cString: section),
                        key: name == IniFile.sectionMarker ? nil : name, value: String(cString: value)))
                return 1
            }, context)
        guard firstBadLine == 0 else {
            let number = parse.numbers.dropFirst(max(0, Int(firstBadLine) - 1)).first
            throw problem("this line is neither a [section] nor a key = value", on: number)
        }
        entries = parse.entries
    }
}

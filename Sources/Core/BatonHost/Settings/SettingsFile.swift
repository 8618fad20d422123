import BatonPolicy
import Foundation

/// What one configuration file says (F7).
package struct SettingsFile {
    private var general: [(inout Settings) -> Void] = []
    private var programs: [Settings.ProgramRule] = []
    private var zones: [Settings.Zone] = []
    private var rows: [Kind: [Kind: Effect]] = [:]

    /// One that says nothing.
    package init() {}

    package init(path: String) throws(SettingsError) {
        let file = try IniFile(path: path)
        var values: [[String]: IniFile.Entry] = [:]
        var starts: [[String]: Int] = [:]
        for entry in file.entries {
            do throws(SettingError) {
                let (type, name) = try Self.parts(ofSection: entry.section)
                starts[[type, name.lowercased()]] = starts[[type, name.lowercased()]] ?? entry.line
                let key = entry.key.map { SettingValue($0.replacing("_", with: "-")) }
                try take(key, SettingValue(entry.value), in: type, named: name)
                guard let key = key?.text.lowercased(), key != "match", key != "outputs",
                    let earlier = values.updateValue(entry, forKey: [type, name.lowercased(), key]),
                    earlier.value != entry.value
                else { continue }
                throw SettingError("\(key.quoted) was already set to \(earlier.value.quoted) on line \(earlier.line)")
            } catch {
                throw file.problem(error.cause, on: entry.line)
            }
        }
        // An empty section is allowed, since it switches off the system's section of that name.
        for rule in programs where rule.patterns.isEmpty != (rule.kind ?? rule.kindWhileRecording == nil) {
            throw file.problem(
                "the program \(rule.name.quoted) needs a \(rule.patterns.isEmpty ? "match" : "kind") line",
                on: starts[["program", rule.name.lowercased()]])
        }
    }

    /// A later file's keys and sections replace those of the same name, and its sections are tried first.
    package static func merge(_ files: [SettingsFile]) -> Settings {
        var settings = Settings()
        var rows: [Kind: [Kind: Effect]] = [:]
        for file in files {
            for change in file.general { change(&settings) }
            settings.programs =
                file.programs + settings.programs.filter { file.index(ofProgram: $0.name) == nil }
            settings.zones = file.zones + settings.zones.filter { file.index(ofZone: $0.name) == nil }
            rows.merge(file.rows) { _, later in later }
        }
        settings.programs.removeAll(where: \.patterns.isEmpty)
        settings.zones.removeAll(where: \.patterns.isEmpty)
        for (row, cells) in rows {
            for (column, effect) in cells { settings.table.set(effect, of: row, on: column) }
        }
        return settings
    }

    private func index(ofProgram name: String) -> Int? { programs.firstIndex { $0.name.searchKey == name.searchKey } }
    private func index(ofZone name: String) -> Int? { zones.firstIndex { $0.name.searchKey == name.searchKey } }

    private static func parts(ofSection section: String) throws(SettingError) -> (type: String, name: String) {
        let section = section.drop(while: \.isWhitespace)
        guard !section.isEmpty else { throw SettingError("this needs a section above it, such as [general]") }
        let type = try SettingValue(String(section.prefix { !$0.isWhitespace }))
            .word("a section", among: ["general", "program", "when", "zone"])
        let name = SettingValue(String(section.drop { !$0.isWhitespace })).text
        guard name.isEmpty == (type == "general") else {
            let example = ["program": "browser", "when": "prompt", "zone": "rear"][type]
            throw SettingError(
                example.map { "[\(type)] needs a name, as in [\(type) \($0)]" } ?? "[general] has no name")
        }
        return (type, name)
    }

    /// - Parameter key: Nil for the line that opens the section.
    private mutating func take(_ key: SettingValue?, _ value: SettingValue, in type: String, named name: String)
        throws(SettingError)
    {
        switch type {
        case "program":
            let index = index(ofProgram: name) ?? programs.count
            if index == programs.count { programs.append(.init(name: name)) }
            switch try key?.word("a key of [program]", among: ["match", "kind", "when-recording"]) {
            case "match": programs[index].patterns += try value.patterns()
            case "kind": programs[index].kind = try value.kind()
            case "when-recording": programs[index].kindWhileRecording = try value.kind()
            default: break
            }
        case "zone":
            let index = index(ofZone: name) ?? zones.count
            if index == zones.count { zones.append(.init(name: name)) }
            guard try key?.word("a key of [zone]", among: ["outputs"]) != nil else { return }
            zones[index].patterns += try value.patterns()
        case "when":
            let row = try SettingValue(name).choice("a kind that affects others", among: FocusTable.rows)
            var cells = rows[row] ?? [:]
            if let key {
                cells[try key.choice("a kind that can be affected", among: FocusTable.columns)] = try value.effect()
            }
            rows[row] = cells
        default: if let key { general.append(try Self.generalChange(key, value)) }
        }
    }

    private static func generalChange(_ key: SettingValue, _ value: SettingValue) throws(SettingError)
        -> (inout Settings) -> Void
    {
        func set<Value>(_ path: WritableKeyPath<Settings, Value>, _ value: Value) -> (inout Settings) -> Void {
            { $0[keyPath: path] = value }
        }
        let keys = ["govern", "duck", "fade", "hold", "resume-within", "backend", "replay-gain"]
        return switch try key.word("a key of [general]", among: keys) {
        case "govern": set(\.govern, try value.choice("something to govern", among: Settings.Scope.allCases))
        case "duck": set(\.duckLevel, try value.level())
        case "fade": set(\.fade, try value.duration(atMost: Limits.longestFade))
        case "hold": set(\.hold, try value.duration(atMost: Limits.longestHold))
        case "resume-within": set(\.resumeWithin, try value.duration())
        case "replay-gain":
            set(\.replayGain, try value.choice("a way to even out loudness", among: Settings.ReplayGain.allCases))
        default: set(\.backend, try value.choice("a backend", among: Settings.Backend.allCases))
        }
    }
}

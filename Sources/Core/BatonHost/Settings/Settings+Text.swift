import BatonPolicy
import Foundation

extension Settings {
    /// A configuration file that gives these settings.
    package var text: String {
        var lines = [
            "[general]", "govern = \(govern)", "duck = \(Self.text(ofLevel: duckLevel))",
            "fade = \(Self.text(ofTime: fade))", "hold = \(Self.text(ofTime: hold))",
            "resume-within = \(Self.text(ofTime: resumeWithin))", "backend = \(backend)", "replay-gain = \(replayGain)",
        ]
        for rule in programs {
            lines += ["", "[program \(rule.name)]"] + Self.lines("match", rule.patterns)
            lines += [rule.kind.map { "kind = \($0)" }, rule.kindWhileRecording.map { "when-recording = \($0)" }]
                .compactMap { $0 }
        }
        for row in FocusTable.rows {
            let changed = FocusTable.columns.filter { table.cell(row, $0) != FocusTable().cell(row, $0) }
            guard !changed.isEmpty else { continue }
            lines += ["", "[when \(row)]"] + changed.map { "\($0) = \(Self.text(of: table.cell(row, $0)))" }
        }
        for zone in zones { lines += ["", "[zone \(zone.name)]"] + Self.lines("outputs", zone.patterns) }
        return lines.map(\.escapingControls).joined(separator: "\n")
    }

    /// A long list takes several lines.
    private static func lines(_ key: String, _ patterns: [String]) -> [String] {
        patterns.reduce(into: []) { lines, pattern in
            if let last = lines.last, last.utf8.count + pattern.utf8.count < 110 {
                lines[lines.count - 1] = "\(last), \(pattern)"
            } else {
                lines.append("\(key) = \(pattern)")
            }
        }
    }

    private static func text(of effect: Effect) -> String {
        switch effect {
        case .keep, .wait: "keep"
        case .pause, .pauseEarlier: "pause"
        case .duck(let level): "duck" + (level.map { " " + text(ofLevel: $0) } ?? "")
        }
    }

    private static func text(ofLevel level: Float) -> String {
        String(format: "%g%%", (Double(level) * 1e5).rounded() / 1e3)
    }

    private static func text(ofTime time: Seconds) -> String {
        if time >= 60 && time.truncatingRemainder(dividingBy: 60) == 0 { return "\(Int(time / 60))m" }
        return time == time.rounded() ? "\(Int(time))s" : "\(Int((time * 1000).rounded()))ms"
    }
}

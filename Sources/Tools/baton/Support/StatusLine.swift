import BatonSupport
import Foundation

/// One line at the bottom of the terminal that is redrawn in place.
@MainActor
struct StatusLine {
    private static let narrowestBar = 10
    private static let widestBar = 40

    /// Nil if standard error is not a terminal.
    init?() { guard Console.isTerminal(STDERR_FILENO) else { return nil } }

    /// Shows `title  ━━━━────  detail`, giving up the bar and then the title's end if they do not fit.
    func show(title: String, fraction: Double?, detail: String) {
        // A background job must not overwrite the shell's prompt.
        guard tcgetpgrp(STDERR_FILENO) == getpgrp() else { return }
        var size = winsize()
        let columns =
            (ioctl(STDERR_FILENO, UInt(TIOCGWINSZ), &size) == 0 && size.ws_col > 0 ? Int(size.ws_col) : 80) - 1
        let detail = detail.escapingControls.fitted(to: columns - 12)
        let title = title.escapingControls.fitted(to: max(10, columns - detail.columns - Self.narrowestBar - 4))
        let width = min(Self.widestBar, columns - title.columns - detail.columns - 4)
        var parts = [title, detail]
        if let fraction, width >= Self.narrowestBar {
            let filled = fraction > 0 ? Int((min(fraction, 1) * Double(width)).rounded()) : 0
            parts.insert(String(repeating: "━", count: filled) + String(repeating: "─", count: width - filled), at: 1)
        }
        Console.write("\r" + parts.joined(separator: "  ").fitted(to: columns) + "\u{1B}[K", to: STDERR_FILENO)
    }

    struct Display {
        fileprivate let line: StatusLine
        fileprivate let task: Task<Void, Never>

        @MainActor
        func end() {
            task.cancel()
            line.clear()
        }
    }

    /// Redraws ten times a second until the display is ended.
    func keepShowing(_ content: @escaping @MainActor () -> (title: String, fraction: Double?, detail: String))
        -> Display
    {
        let task = Task {
            while !Task.isCancelled {
                let (title, fraction, detail) = content()
                show(title: title, fraction: fraction, detail: detail)
                try? await Task.sleep(for: .milliseconds(100))
            }
        }
        return Display(line: self, task: task)
    }

    func clear() {
        if tcgetpgrp(STDERR_FILENO) == getpgrp() { Console.write("\r\u{1B}[K", to: STDERR_FILENO) }
    }
}

extension String {
    /// How many cells of a terminal it takes.
    var columns: Int { reduce(0) { $0 + $1.columns } }

    func fitted(to limit: Int) -> String {
        guard columns > limit else { return self }
        var room = limit - 1
        return prefix {
            room -= $0.columns
            return room >= 0
        } + "…"
    }
}

extension Character {
    /// East Asian scripts and emoji take two cells.
    fileprivate var columns: Int {
        let wide: [ClosedRange<UInt32>] = [
            0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFE30...0xFE6F, 0xFF00...0xFF60,
            0xFFE0...0xFFE6, 0x20000...0x3FFFD,
        ]
        return unicodeScalars.contains { scalar in
            scalar.properties.isEmojiPresentation || wide.contains { $0.contains(scalar.value) }
        } ? 2 : 1
    }
}

import Foundation

extension String {
    /// The same for texts that differ only in case, or in how their accents are composed.
    package var searchKey: String {
        utf8.allSatisfy { $0 < 0x80 }
            ? lowercased() : folding(options: .caseInsensitive, locale: nil).precomposedStringWithCanonicalMapping
    }

    /// Safe to print: nothing in it can move the cursor, start an escape sequence or reorder the line.
    package var escapingControls: String {
        unicodeScalars.reduce(into: "") { text, scalar in
            let reordersLine = (0x202A...0x202E).contains(scalar.value) || (0x2066...0x2069).contains(scalar.value)
            if scalar.properties.generalCategory == .control || reordersLine {
                text +=
                    reordersLine || scalar.value >= 0x7F
                    ? "\\u{\(String(scalar.value, radix: 16, uppercase: true))}" : scalar.escaped(asASCII: true)
            } else {
                text.unicodeScalars.append(scalar)
            }
        }
    }

    /// In quotation marks, and cut short if it would swamp a message.
    package var quoted: String { "“\(count > 60 ? prefix(60) + "…" : self[...])”" }

    /// The candidate with the smallest edit distance from this word.
    package func nearest(among words: [String]) -> String? {
        let typed = Array(lowercased().prefix(60))
        if let completion = words.first(where: { typed.count > 2 && $0.lowercased().starts(with: typed) }) {
            return completion
        }
        return words.map { ($0, editDistance(typed, Array($0.lowercased().prefix(60)))) }.min { $0.1 < $1.1 }?.0
    }
}

/// Insertions, deletions, substitutions and swaps of neighbours.
private func editDistance(_ first: [Character], _ second: [Character]) -> Int {
    var rows = [Array(0...second.count)]
    for (i, character) in first.enumerated() {
        var row = [i + 1]
        for (j, other) in second.enumerated() {
            var best = min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (character == other ? 0 : 1))
            if i > 0 && j > 0 && character == second[j - 1] && first[i - 1] == other {
                best = min(best, rows[i - 1][j - 1] + 1)
            }
            row.append(best)
        }
        rows.append(row)
    }
    return rows[first.count][second.count]
}

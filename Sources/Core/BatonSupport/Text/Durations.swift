import Foundation

/// Reads `250ms`, `2s`, `1.5`, `3m`, `2h`, `1:30` or `1:02:30`.
package func seconds(from text: String) -> Double? {
    func number(_ digits: some StringProtocol) -> Double? {
        digits.allSatisfy { $0.isASCII && ($0.isNumber || $0 == ".") }
            ? Double(digits).flatMap { $0 < 1e12 ? $0 : nil } : nil
    }
    let parts = text.split(separator: ":", omittingEmptySubsequences: false)
    if parts.count > 1 {
        let numbers = parts.compactMap(number)
        guard parts.count <= 3, numbers.count == parts.count, numbers.dropFirst().allSatisfy({ $0 < 60 }) else {
            return nil
        }
        return numbers.reduce(0) { $0 * 60 + $1 }
    }
    let units: [(suffix: String, divisor: Double, factor: Double)] = [
        ("ms", 1000, 1), ("s", 1, 1), ("m", 1, 60), ("h", 1, 3600),
    ]
    guard let unit = units.first(where: { text.lowercased().hasSuffix($0.suffix) }) else { return number(text) }
    return number(text.dropLast(unit.suffix.count)).map { $0 * unit.factor / unit.divisor }
}

package let durationExamples = "250ms, 2s, 1.5, 3m or 1:30"

/// `1:05`, or `1:02:05`.
package func clockText(_ seconds: Double) -> String {
    let whole = seconds > 0 ? Int(min(seconds, 1e9)) : 0
    let (hours, minutes) = (whole / 3600, whole / 60 % 60)
    return (hours > 0 ? String(format: "%d:%02d", hours, minutes) : String(minutes))
        + String(format: ":%02d", whole % 60)
}

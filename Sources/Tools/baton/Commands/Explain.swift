import Foundation

extension Command {
    static let explain = Command(
        name: "explain", operands: "RULE", operandCount: 1...1, operandCompletions: [.nothing],
        summary: "Print a rule, such as one that baton status names", example: "baton explain S11"
    ) { arguments in
        let pages = [
            PackageResources.session_md, PackageResources.players_md, PackageResources.linux_md,
            PackageResources.focus_md,
        ]
        let rules = pages.flatMap { rulesOnPage(String(decoding: $0, as: UTF8.self)) }
        let wanted = arguments.operands[0].uppercased().trimmingCharacters(in: CharacterSet(charactersIn: "[]()."))
        guard let rule = rules.first(where: { $0.name == wanted }) else {
            let ranges = ["S", "P", "L", "F"].map { letter in
                "\(letter)1–\(letter)\(rules.count { $0.name.hasPrefix(letter) })"
            }
            throw Failure.usage(
                "\(arguments.operands[0].quoted) is not a rule. The rules are \(ranges.joined(separator: ", ")).")
        }
        Console.print(Console.styled(rule.name + ".", .bold) + rule.text.trimmingCharacters(in: .newlines))
    }
}

/// A rule starts with its name in bold, and ends at the next rule or heading.
private func rulesOnPage(_ page: String) -> [(name: String, text: String)] {
    var rules: [(name: String, text: String)] = []
    var isInRule = false
    for line in page.split(separator: "\n", omittingEmptySubsequences: false) {
        if let start = line.prefixMatch(of: #/\*\*([SPLF]\d+)\.\*\*/#) {
            rules.append((String(start.1), String(line[start.range.upperBound...])))
            isInRule = true
        } else if line.hasPrefix("##") {
            isInRule = false
        } else if isInRule {
            rules[rules.count - 1].text += "\n" + line
        }
    }
    return rules
}

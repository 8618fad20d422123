import BatonSupport
import Foundation

extension Option {
    static let encoding = Option(
        "--encoding", "NAME", help: "The encoding of text that is not Unicode, such as GBK, in place of a guess")
}

extension LegacyEncoding {
    /// Applies `--encoding` to the whole process, and refuses a wrong name in the environment too.
    static func choose(_ arguments: Arguments) throws(Failure) {
        let wanted = "an encoding that iconv -l lists"
        if let named = try arguments.value(.encoding, wanted, LegacyEncoding.init(named:)) { chosen.exchange(named) }
        guard chosen.value == nil, let name = getenv(overrideVariable).map({ String(cString: $0) }), !name.isEmpty
        else { return }
        throw .usage("\(overrideVariable) needs \(wanted), not \(name.quoted).")
    }

    /// Nil if the text is sure to be right.
    var doubt: String? {
        switch certainty {
        case .known: nil
        case .guessed: "the encoding of its text was guessed to be \(name)"
        case .unknown: "the encoding of its text is unknown, so it was read as \(name)"
        }
    }

    static let advice = "--encoding NAME or \(overrideVariable) sets it"
}

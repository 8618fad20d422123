import BatonCodecs
import BatonPolicy

extension NSError {
    /// A real `NSError`, because `catch let error as NSError` misses Swift errors on Linux.
    package static func status(_ status: OSStatus, _ description: String) -> NSError {
        NSError(domain: NSOSStatusErrorDomain, code: Int(status), userInfo: [NSLocalizedDescriptionKey: description])
    }
}

extension Refusal {
    package var error: NSError { .status(code.status, reason) }
}

extension Refusal.Code {
    package var status: OSStatus {
        switch self {
        case .mediaServicesFailed: fourCharCode("msrv")
        case .isBusy: fourCharCode("!act")
        case .incompatibleCategory: fourCharCode("!cat")
        case .cannotInterruptOthers: fourCharCode("!int")
        case .siriIsRecording: fourCharCode("siri")
        case .cannotStartPlaying: fourCharCode("!pla")
        case .cannotStartRecording: fourCharCode("!rec")
        case .badParam: -50
        case .insufficientPriority: fourCharCode("!pri")
        case .resourceNotAvailable: fourCharCode("!res")
        case .unspecified: fourCharCode("what")
        case .expiredSession: fourCharCode("!ses")
        case .sessionNotActive: fourCharCode("inac")
        }
    }
}

extension MediaError {
    /// The status code that iOS gives for this error (P1).
    package var status: OSStatus {
        switch kind {
        case .missing, .unreadable, .unwritable, .network: fourCharCode("wht?")
        case .forbidden: fourCharCode("prm?")
        case .notAudio: fourCharCode("typ?")
        case .unsupportedCodec: fourCharCode("fmt?")
        case .damaged: fourCharCode("dta?")
        }
    }

    package func error(about subject: String) -> NSError { .status(status, "\(subject): \(description)") }
}

/// Why a request was turned down.
package struct Refusal: Error, Equatable, Sendable {
    /// Named as in `AVAudioSession.ErrorCode`.
    package enum Code: String, CaseIterable, Sendable {
        case mediaServicesFailed, isBusy, incompatibleCategory, cannotInterruptOthers
        case siriIsRecording, cannotStartPlaying, cannotStartRecording, badParam
        case insufficientPriority, resourceNotAvailable, unspecified, expiredSession
        case sessionNotActive
    }

    package var code: Code
    package var rule: Rule
    /// A sentence that says what was refused and why.
    package var reason: String

    package init(_ code: Code, _ rule: Rule, _ reason: String) {
        self.code = code
        self.rule = rule
        self.reason = reason
    }
}

import BatonRuntime

/// The app's permission to record, as iOS 17 and later offer it.
open class AVAudioApplication: NSObject, ContextBound, @unchecked Sendable {
    // swift-format-ignore: TypeNamesShouldBeCapitalized
    /// The user's answer about the microphone.
    public typealias recordPermission = AVAudioSession.RecordPermission

    package let context: AppContext

    init(context: AppContext) { self.context = context }

    /// The app's one instance.
    open class var shared: AVAudioApplication {
        let context = AppContext.current
        return context.singleton { AVAudioApplication(context: context) }
    }

    /// Whether the user has let the app use the microphone.
    open var recordPermission: AVAudioSession.RecordPermission { AVAudioSession.shared(in: context).recordPermission }

    /// Asks the user once. Later calls get the same answer.
    open class func requestRecordPermission(completionHandler response: @escaping @Sendable (Bool) -> Void) {
        AVAudioSession.sharedInstance().requestRecordPermission(response)
    }

    /// Asks the user once. Later calls get the same answer.
    open class func requestRecordPermission() async -> Bool {
        await withCheckedContinuation { continuation in requestRecordPermission { continuation.resume(returning: $0) } }
    }
}

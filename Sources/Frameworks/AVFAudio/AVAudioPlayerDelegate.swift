/// Receives an `AVAudioPlayer`'s events on the main queue. Every method is optional.
public protocol AVAudioPlayerDelegate: NSObjectProtocol {
    /// The last loop ended, or a decode error stopped the player. Interruptions do not call this.
    func audioPlayerDidFinishPlaying(_ player: AVAudioPlayer, successfully flag: Bool)
    /// The rest of the file could not be decoded.
    func audioPlayerDecodeErrorDidOccur(_ player: AVAudioPlayer, error: (any Error)?)
    /// An interruption paused the player.
    func audioPlayerBeginInterruption(_ player: AVAudioPlayer)
    /// The interruption that paused the player ended. The flags are `AVAudioSession.InterruptionOptions`.
    func audioPlayerEndInterruption(_ player: AVAudioPlayer, withOptions flags: Int)
}

extension AVAudioPlayerDelegate {
    public func audioPlayerDidFinishPlaying(_ player: AVAudioPlayer, successfully flag: Bool) {}
    public func audioPlayerDecodeErrorDidOccur(_ player: AVAudioPlayer, error: (any Error)?) {}
    public func audioPlayerBeginInterruption(_ player: AVAudioPlayer) {}
    public func audioPlayerEndInterruption(_ player: AVAudioPlayer, withOptions flags: Int) {}
}

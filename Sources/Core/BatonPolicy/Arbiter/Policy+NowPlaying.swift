/// Who the Now Playing app is, and what reaches it: P26–P28. S9 and S31 depend on it.
extension Policy {
    package var nowPlayingApp: SessionID? {
        sessions.compactMap { session in session.claimedNowPlayingAt.map { (session.id, $0) } }
            .max { $0.1 < $1.1 }?.0 ?? musicApp.flatMap { sessions.contains($0) ? $0 : nil }
    }

    mutating func setListening(_ isListening: Bool, _ id: SessionID) {
        sessions[id].isListening = isListening
        if !isListening { sessions[id].claimedNowPlayingAt = nil }
        claimNowPlayingIfEligible(id)
    }

    mutating func claimNowPlayingIfEligible(_ id: SessionID) {
        let session = sessions[id]
        guard session.isListening || session.role == .mediaPlayer, session.isPlaying, !session.isMixable else { return }
        sessions[id].claimedNowPlayingAt = eventCount
    }

    mutating func deliver(_ command: RemoteCommand) throws(Refusal) {
        guard let id = nowPlayingApp else {
            throw Refusal(.resourceNotAvailable, "P27", "No app is listening for commands.")
        }
        if sessions[id].lifecycle.hasBackgroundAudio { wake(id) }  // S39
        decide(id, "P27", .remoteCommand(command: command))
    }

    /// The table in P28.
    mutating func interpret(_ gesture: ButtonGesture, on device: String, isCar: Bool) throws(Refusal) {
        if let call = system.calls.last {
            if case .clicks = gesture { try handleSystem(call.state == .incoming ? .answerCall : .endCall) }
            return
        }
        if gesture == .hold(1) { return try handleSystem(.siriListens) }
        // A car on hands-free treats the connection as a call (S27).
        guard !(isCar && route.outputs.contains { $0.device == device && $0.type == .bluetoothHFP }) else { return }
        let command: RemoteCommand? =
            switch gesture {
            case .clicks(let count):
                [1: .togglePlayPause, 2: .nextTrack, 3: .previousTrack][count].map { RemoteCommand($0) }
            case .hold(let count): [2: .seekForward, 3: .seekBackward][count].map { RemoteCommand($0, 0) }
            case .release(let count): [2: .seekForward, 3: .seekBackward][count].map { RemoteCommand($0, 1) }
            }
        if let command { try? deliver(command) }
    }
}

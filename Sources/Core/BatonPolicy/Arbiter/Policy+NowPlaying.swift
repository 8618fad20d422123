/// Who the Now Playing app is (P26). S9 and S31 depend on it.
extension Policy {
    package var nowPlayingApp: SessionID? {
        sessions.compactMap { session in session.claimedNowPlayingAt.map { (session.id, $0) } }
            .max { $0.1 < $1.1 }?.0
    }

    mutating func setListening(_ isListening: Bool, _ id: SessionID) {
        sessions[id].isListening = isListening
        if !isListening { sessions[id].claimedNowPlayingAt = nil }
        claimNowPlayingIfEligible(id)
    }

    mutating func claimNowPlayingIfEligible(_ id: SessionID) {
        guard sessions[id].isListening, sessions[id].isPlaying, !sessions[id].isMixable else { return }
        sessions[id].claimedNowPlayingAt = eventCount
    }
}

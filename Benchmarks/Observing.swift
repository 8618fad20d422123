import AVFoundation
import BatonSimulator

enum Observing {
    /// The seconds that it takes to make this many players, observe each, change each and release them all.
    @MainActor
    static func cost(players count: Int) async -> Double {
        await SimulatedPhone.run { _ in
            ContinuousClock().measure {
                let players = (0..<count).map { _ in AVPlayer() }
                let observations = players.flatMap {
                    [$0.observe(\.rate) { _, _ in }, $0.observe(\.volume) { _, _ in }]
                }
                for player in players { player.volume = 0.5 }
                withExtendedLifetime(observations) {}
            } / .seconds(1)
        }
    }
}

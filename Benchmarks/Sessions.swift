import AVFoundation
import BatonHost
import BatonLinux
import BatonRuntime

/// The apps in the measurements of the daemon.
enum Sessions {
    /// Obeys `duck`, `interrupt` and `leave` on standard input, and prints the monotonic time at which it made each call.
    static func activateOnRequest() throws {
        let session = AVAudioSession.sharedInstance()
        while let line = readLine() {
            if line != "leave" { try session.setCategory(.playback, options: line == "duck" ? .duckOthers : []) }
            let time = DispatchTime.now().uptimeNanoseconds
            try session.setActive(line != "leave", options: line == "leave" ? .notifyOthersOnDeactivation : [])
            FileHandle.standardOutput.write(Data("\(Double(time) / 1e9)\n".utf8))
        }
    }

    /// Connects 200 clients, every second one active, until standard input ends.
    static func holdCrowd() {
        let apps = (0..<200).map { number in
            let app = AppContext(host: LinuxHost(name: "app \(number)"))
            AppContext.$acting.withValue(app) {
                try? AVAudioSession.sharedInstance().setCategory(.ambient)
                try? AVAudioSession.sharedInstance().setActive(number.isMultiple(of: 2))
            }
            return app
        }
        FileHandle.standardOutput.write(Data("ready\n".utf8))
        withExtendedLifetime(apps) { _ = readLine() }
    }

    /// The median microseconds of a `setActive` that changes the session, and of a ping to the daemon.
    static func roundTrip() throws -> String {
        let (session, queue, daemon) = (AVAudioSession.sharedInstance(), EventQueue(), DaemonProtocol.interface)
        try session.setCategory(.playback, options: .mixWithOthers)
        let bus = try queue.sync { try BusConnection(queue: queue) }
        let times = try (0..<2000).map { round in
            [
                try ContinuousClock().measure { try session.setActive(round.isMultiple(of: 2)) },
                try ContinuousClock().measure {
                    _ = try queue.sync { try bus.call(daemon.name, daemon.peer, "Ping") }
                },
            ]
        }
        return [0, 1].map { column in "\(times.map { $0[column] }.sorted()[times.count / 2] / .microseconds(1))" }
            .joined(separator: " ")
    }
}

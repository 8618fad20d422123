/// The names of the Media Player Remote Interfacing Specification, version 2.
package enum MPRIS {
    package enum Status: String, Sendable {
        case playing = "Playing"
        case paused = "Paused"
        case stopped = "Stopped"
    }

    package static let namePrefix = "org.mpris.MediaPlayer2."
    package static let root = BusInterface(path: "/org/mpris/MediaPlayer2", name: "org.mpris.MediaPlayer2")
    package static let player = BusInterface(path: root.path, name: "org.mpris.MediaPlayer2.Player")
}

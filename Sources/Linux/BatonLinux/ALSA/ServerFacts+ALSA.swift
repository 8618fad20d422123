import BatonPolicy
import Foundation

extension ServerFacts {
    /// The same in every process, since ALSA has no server to tell apart from another.
    package static let alsaCookie: UInt32 = 0x414C_5341

    /// ALSA's devices, described as a server with no other programs would describe its own (L16).
    static func ofALSA() -> ServerFacts {
        let hints = ALSADevice.hints().filter { !["null", "default"].contains($0.name) }
        func devices(_ direction: Direction) -> [Device] {
            do { _ = try ALSADevice("default", direction) } catch { if error.code != -EBUSY { return [] } }
            let named = hints.filter { $0.direction ?? direction == direction }.map { ($0.name, $0.description) }
            return ([("default", "ALSA’s default device")] + named).enumerated().map { index, hint in
                var device = Device(name: hint.0)
                (device.index, device.description) = (UInt32(index), hint.1.replacing("\n", with: ": "))
                return device
            }
        }
        var facts = ServerFacts()
        (facts.cookie, facts.defaultSink, facts.defaultSource) = (alsaCookie, "default", "default")
        (facts.sinks, facts.sources) = (devices(.output), devices(.input))
        return facts
    }
}

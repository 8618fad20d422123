import BatonLinux
import BatonPolicy
import Foundation

extension Command {
    private struct Output: Encodable {
        /// What `--output` and `outputs` in the configuration take.
        let name: String
        let description: String
        let type: PortType
        let zone: String
        let isDefault: Bool
        let level: Float?
    }

    static let outputs = Command(
        name: "outputs", summary: "List the outputs and their zones",
        details: "--output, PULSE_SINK and a zone of the configuration take the names in the first column.\n"
            + "* marks the default.",
        options: [.json], example: "baton outputs"
    ) { arguments in
        let queue = EventQueue()
        let outputs = try queue.sync { () throws -> [Output] in
            let server = SoundServer(queue: queue, watchesStreams: false)
            server.connectAndWait()
            var tracker = PortTracker()
            _ = tracker.update(server.facts ?? ServerFacts(), at: 0)
            guard !tracker.ports.isEmpty else { throw Failure(Policy.noSoundServer.namingServerAddress.reason) }
            var policy = Policy(profile: .linux, ports: tracker.ports)
            _ = policy.handle(.settings(SettingsStore().settings), at: 0)
            return policy.outputs.compactMap { port in
                port.address.map {
                    Output(
                        name: $0, description: port.name, type: port.type, zone: policy.zone(of: port),
                        isDefault: $0 == server.facts?.defaultSink, level: port.level)
                }
            }
        }
        if arguments.has(.json) { return try Console.printJSON(outputs) }
        let width = outputs.map(\.name.escapingControls.columns).max() ?? 0
        for output in outputs {
            let name = output.name.escapingControls
            let notes =
                [output.type.rawValue, "\(Int(((output.level ?? 1) * 100).rounded()))%"]
                + (output.zone == Settings.defaultZone ? [] : ["zone \(output.zone)"])
            Console.print(
                (output.isDefault ? "* " : "  ") + name + String(repeating: " ", count: width + 2 - name.columns)
                    + "\(output.description) (\(notes.joined(separator: ", ")))".escapingControls)
        }
    }
}

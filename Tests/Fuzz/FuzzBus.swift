import BatonLinux
import BatonPolicy

private let ports = [
    (PortType.builtInSpeaker, Direction.output), (.builtInMic, .input), (.headphones, .output), (.bluetoothHFP, .input),
].map { type, direction in
    AudioPort(
        id: "\(type)", name: "\(type)", type: type, direction: direction, device: "\(type)",
        sampleRates: [48_000, 44_100], channelCount: 2, latency: 0, level: 0.5)
}

/// Each line is the JSON of one message. Requests come from the latest client, and a blank line changes to another.
func fuzzBus(_ bytes: [UInt8]) {
    var policy = Policy(profile: .linux, ports: ports)
    var clients: [SessionID] = []
    var now = 0.0

    func handle(_ event: PolicyEvent) {
        now += 0.5
        _ = policy.narrate(event, at: now)
        let outcome = policy.handle(event, at: now)
        _ = Policy.narrate(outcome.decisions, at: now) { policy.name(of: $0) ?? "" }
        for (_, update) in outcome.updates {
            let received = try? Wire.decode(Wire.Update.self, json: Wire.encode(Wire.Update(update)).string ?? "").value
            precondition(received != nil, "A client could not read its update")
        }
    }

    for line in bytes.split(separator: 0x0A, omittingEmptySubsequences: false).prefix(32) {
        let json = String(decoding: line, as: UTF8.self)
        if line.isEmpty {
            clients = clients.suffix(1) + clients.dropLast()
        } else if let request = try? Wire.decode(Wire.Request.self, json: json).value, let id = clients.last {
            handle(.request(id, request))
        } else if let launch = try? Wire.decode(Wire.Launch.self, json: json).value, launch.role.isBaton {
            let id = SessionID(rawValue: clients.count + 1)
            clients.append(id)
            handle(.launch(id, launch))
        } else if let command = try? Wire.decode(Wire.Command.self, json: json).value {
            handle(.remoteCommand(command))
        } else if let update = try? Wire.decode(Wire.Update.self, json: json).value {
            _ = update.decisions.map(\.phrase)
        }
    }
    for id in clients { handle(.exit(id)) }
}

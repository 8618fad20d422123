import Foundation
import TestClients
import TestSupport
import Testing

/// Clients play, record, duck and interrupt, with kinds and in two zones, while devices come and go and processes are killed.
private final class Chaos {
    /// `BATON_CHAOS` has the clients, the seconds and the seed.
    static let settings = (ProcessInfo.processInfo.environment["BATON_CHAOS"] ?? "8 12 1").split(separator: " ")
        .compactMap { Int($0) }
    /// These are never killed, so that their growth can be measured.
    static let survivors = 3

    let rig: Rig
    let scratch = Scratch()
    private(set) var clients: [Program] = []
    private(set) var recordings: [URL] = []
    private(set) var counts: [String: Int] = [:]
    private var random = SeededGenerator(state: UInt64(settings[2]))
    private var unplugs: [() throws -> Void] = []
    private var bystander: Program?
    private var holders: [Program] = []

    init(_ server: String) throws {
        rig = try Rig(server)
        // One of the devices that come and go is in the same zone as the speaker.
        try rig.configure("[zone rear]\noutputs = rear, device*[02468]")
        _ = try rig.plug("rear", "device.description=Rear")
        clients = try (0..<Self.settings[0]).map { _ in try rig.probe() }
    }

    func run(forShare share: Double, killsServices: Bool) throws {
        let end = Date() + Double(Self.settings[1]) * share
        // However slow the machine, each fault comes at least once.
        for roll in killsServices ? [10, 10, 0, 10, 1, 2, 5, 8] : [] { try step(roll) }
        while Date() < end { try step(.random(in: (killsServices ? 0 : 2)..<400, using: &random)) }
    }

    private func step(_ roll: Int) throws {
        if bystander?.isRunning != true { bystander = try rig.start("paplay", Fixtures.otherPrompt) }
        for _ in 0..<(roll < 10 ? 4 : 1) { try useAClient() }
        switch roll {
        case 0:
            count("server kills")
            // The rig knows that the server is back by its default device.
            while let unplug = unplugs.popLast() { try unplug() }
            try rig.restartServer { try useAClient() }
            _ = try rig.plug("rear", "device.description=Rear")
        case 1:
            count("daemon kills")
            if rig.daemon != nil { try rig.killDaemon(sparesStandby: true) }
        case 2..<5:
            count("client kills")
            let victim = Int.random(in: Self.survivors..<clients.count, using: &random)
            clients[victim].signal(SIGKILL)
            try clients[victim].wait()
            clients[victim] = try rig.probe()
        case 5..<8 where unplugs.count < 3: unplugs.append(try rig.plug("device\(count("plugs"))"))
        case 5..<10: try unplugs.popLast()?()
        case 10..<40: try replaceAHolder()
        default: break
        }
    }

    /// Kills a program that has a kind, and starts another.
    private func replaceAHolder() throws {
        count("holders")
        if holders.count == 3 { holders.remove(at: .random(in: 0..<3, using: &random)).signal(SIGKILL) }
        let kinds = ["media", "speech", "ambient", "prompt", "alarm", "call", "critical", "exempt"]
        let commands = [["hold"], ["play", Fixtures.tone(990)], ["run", "--", "cat"]]
        let command = commands.randomElement(using: &random) ?? []
        let options =
            ["--as", kinds.randomElement(using: &random) ?? ""] + (.random(using: &random) ? ["--output", "rear"] : [])
        holders.append(try rig.start(["baton", command[0]] + options + command.dropFirst()))
    }

    /// It may be refused, but it has to answer.
    private func useAClient() throws {
        let client = clients[.random(in: clients.indices, using: &random)]
        let play = "play \(Fixtures.longPrompt)"
        let scripts = [
            ["clear", "category Playback 0", play], ["clear", "category Playback 2", play],
            ["clear", "category Ambient 0", play],
            ["clear", "category Playback 1", "tone \(toneClientKinds.randomElement(using: &random) ?? "")"],
            ["clear", "category PlayAndRecord 1", "record \(scratch["\(count("requests")).caf"].path)"],
            ["pause", "deactivate"], ["clear", "deactivate"], ["clear", "deactivate"], ["clear", "deactivate"],
            ["activate"],
        ]
        for command in scripts.randomElement(using: &random) ?? [] {
            let answer = try client.ask(command)
            if command.hasPrefix("record"), answer == "true" {
                recordings.append(URL(fileURLWithPath: String(command.dropFirst(7))))
            }
        }
    }

    @discardableResult
    private func count(_ name: String) -> Int {
        counts[name, default: 0] += 1
        return counts[name, default: 0]
    }

    func calmDown() throws {
        while let holder = holders.popLast() { holder.signal(SIGKILL) }
        while let unplug = unplugs.popLast() { try unplug() }
        for client in clients {
            try client.ask("clear")
            try client.waitForAnswer(to: "deactivate", toBe: "ok")
        }
        try waitUntil("Baton's streams to close") {
            try !rig.run("pactl", "list", "sink-inputs").contains("baton.stream")
        }
    }

    func stopBystander() throws {
        bystander?.signal(SIGKILL)
        try bystander?.wait()
    }

    /// Of the daemon and of each survivor.
    func usages() throws -> [Usage] {
        try ([#require(rig.daemon)] + clients.prefix(Self.survivors).map(\.pid)).map(Usage.init)
    }
}

private struct Usage: CustomStringConvertible {
    let threads, descriptors, mebibytes: Int

    var description: String { "\(threads) threads, \(descriptors) files, \(mebibytes) MiB" }

    init(of pid: pid_t) throws {
        func entries(_ name: String) throws -> Int {
            try FileManager.default.contentsOfDirectory(atPath: "/proc/\(pid)/\(name)").count
        }
        let status = try String(contentsOfFile: "/proc/\(pid)/status", encoding: .utf8)
        (threads, descriptors) = (try entries("task"), try entries("fd"))
        mebibytes = try #require(status.firstMatch(of: #/RssAnon:\s+(\d+)/#).flatMap { Int($0.1) }) / 1024
    }

    /// A client may have made its first use of some library in the meantime.
    func isFlat(since earlier: Usage) -> Bool {
        threads <= earlier.threads + 4 && descriptors <= earlier.descriptors + 8 && mebibytes <= earlier.mebibytes + 16
    }
}

extension RealServers {
    @Test(arguments: Rig.servers)
    static func chaosLeavesNothingBehind(server: String) throws {
        let chaos = try Chaos(server)
        let rig = chaos.rig
        try chaos.run(forShare: 0.67, killsServices: true)
        try chaos.calmDown()
        let before = try chaos.usages()
        try chaos.run(forShare: 0.33, killsServices: false)
        try chaos.calmDown()
        try waitUntil("\(before) to be flat: \((try? chaos.usages()) ?? [])") {
            try zip(chaos.usages(), before).allSatisfy { $0.isFlat(since: $1) }
        }
        print(
            "Chaos on \(server): \(chaos.counts), \(chaos.recordings.count) recordings; \(before) became \(try chaos.usages())"
        )

        // Neither a stream that was there, a program's next run, nor a client is left quiet.
        try waitUntil("full volumes in: \((try? rig.run("pactl", "list", "sink-inputs")) ?? "")") {
            try rig.run("pactl", "list", "sink-inputs").matches(of: #/ (\d+)% /#).allSatisfy { $0.1 == "100" }
        }
        try waitUntil("nothing to be ducked or paused in: \(rig.description)") {
            try !rig.run("baton", "programs").contains(#/ducked|interrupted|waiting/#)
        }
        try chaos.stopBystander()
        let ear = try rig.listen()
        let newcomer = try rig.start("paplay", Fixtures.otherPrompt)
        for command in ["category Playback 1", "play \(Fixtures.longPrompt)"] { try chaos.clients[0].ask(command) }
        do { try ear.waitFor([660: 1, 880: 1]) } catch {
            throw TestFailure("\(error)\n\(try rig.run("pactl", "list", "sink-inputs"))\(newcomer.errors)")
        }
        for files in stride(from: 0, to: chaos.recordings.count, by: 100).map({ chaos.recordings[$0...].prefix(100) }) {
            try Program.check(
                ["ffmpeg", "-v", "error"] + files.flatMap { ["-i", $0.path] } + ["-t", "0", "-f", "null", "-"])
        }
    }
}

import BatonPolicy
import TestSupport
import Testing

/// The policy on Linux, with a speaker, rear seats and headphones, and a clock.
private struct Cabin {
    static func port(_ name: String, _ type: PortType = .builtInSpeaker) -> AudioPort {
        var port = AudioPort(
            id: name, name: name, type: type, direction: .output, device: name, sampleRates: [48_000], channelCount: 2,
            latency: 0, level: 1)
        port.address = name
        return port
    }

    var policy = Policy(profile: .linux, ports: [port("front"), port("rear")])
    private var now = 0.0
    private var wakeAt: Double?
    private var count = 0
    private(set) var log: [String] = []
    private var resumes: [SessionID: Bool] = [:]

    init(_ change: (inout Settings) -> Void = { _ in }) {
        var (settings, zone) = (Settings(), Settings.Zone(name: "back"))
        zone.patterns = ["rear"]
        settings.zones = [zone]
        change(&settings)
        send(.settings(settings))
    }

    mutating func send(_ event: PolicyEvent) {
        let outcome = policy.handle(event, at: now)
        wakeAt = outcome.wakeAt
        if case .exit(let id) = event { log.append("\(now): \(id.rawValue) quits") }
        log += outcome.decisions.map { "\(now): \(policy.name(of: $0.session) ?? "") \($0.action)" }
        for decision in outcome.decisions {
            if case .interruptionEnded(let resume) = decision.action { resumes[decision.session] = resume }
        }
    }

    mutating func wait(_ seconds: Double) {
        let end = now + seconds
        while let time = wakeAt, time <= end {
            now = time
            send(.timePassed)
        }
        now = end
    }

    @discardableResult
    mutating func claim(_ kind: Kind, on output: String? = nil, duckTo level: Float? = nil) -> SessionID {
        count += 1
        let id = SessionID(rawValue: count)
        send(
            .claim(
                id, Claim(name: "\(kind) \(count)", focus: FocusRequest(kind: kind, duckLevel: level, output: output))))
        send(.activateClaim(id))
        return id
    }

    /// Another program, which has a signal if the policy asks.
    mutating func program(_ number: Int, _ role: Role, isPlaying: Bool = true) -> SessionID {
        let id = SessionID(rawValue: -number)
        send(.program(id, Program(name: "\(role) \(number)", role: role, isPlaying: isPlaying)))
        for summary in policy.summaries where policy.needsSignal(of: summary.id) {
            send(.signal(summary.id, isSounding: true))
        }
        return id
    }

    subscript(id: SessionID) -> String {
        guard let status = policy.status(of: id) else { return "gone" }
        if status.interruption != nil || (!status.isActive && resumes[id] == false) { return "pause" }
        return status.isWaiting ? "wait" : status.ducking == nil ? "keep" : "duck"
    }
}

struct FocusPolicyTests {
    /// What happens to an earlier program, in the order of `Kind.allCases`: media, speech, ambient, prompt, alarm, call,
    /// critical and exempt.
    static let table: [Kind: String] = [
        .media: "pause pause keep keep keep keep keep keep",
        .speech: "pause pause keep keep keep keep keep keep",
        .ambient: "keep keep keep keep keep keep keep keep",
        .prompt: "duck pause duck keep keep keep keep keep",
        .alarm: "pause pause duck keep keep keep keep keep",
        .call: "pause pause duck keep duck keep keep keep",
        .critical: "duck pause duck duck duck duck keep keep",
        .exempt: "keep keep keep keep keep keep keep keep",
    ]

    static func cell(_ row: Kind, _ column: Kind) -> String {
        zip(Kind.allCases, table[row, default: ""].split(separator: " ")).first { $0.0 == column }.map { "\($0.1)" }
            ?? ""
    }

    @Test(arguments: Kind.allCases, Kind.allCases)
    func everyCellHoldsInBothDirectionsAndIsUndone(earlier: Kind, later: Kind) {
        var cabin = Cabin()
        let (first, second) = (cabin.claim(earlier), cabin.claim(later))
        #expect(cabin[first] == Self.cell(later, earlier))
        let onLater =
            earlier.isMedia && later.isMedia
            ? "keep" : earlier == .prompt && later == .prompt ? "wait" : Self.cell(earlier, later)
        #expect(cabin[second] == onLater)
        for (leaving, staying) in [(first, second), (second, first)] {
            var after = cabin
            after.send(.exit(leaving))
            after.wait(0.5)
            #expect(after[staying] == "keep")
        }
    }

    @Test(arguments: Kind.allCases, Kind.allCases)
    func onlyCriticalReachesAnotherZone(front: Kind, rear: Kind) {
        var cabin = Cabin()
        let listener = cabin.claim(rear, on: "back")
        cabin.claim(front)
        #expect(cabin[listener] == (front == .critical ? Self.cell(front, rear) : "keep"))
    }

    @Test func theDeepestDuckAppliesUntilItsHoldHasPassed() {
        var cabin = Cabin()
        let music = cabin.claim(.media)
        cabin.claim(.prompt, duckTo: 0.5)
        let beeper = cabin.claim(.critical, duckTo: 0.1)
        cabin.send(.exit(beeper))
        cabin.wait(0.39)
        #expect(cabin.policy.status(of: music)?.gain == 0.1)
        cabin.wait(0.02)
        #expect(cabin.policy.status(of: music)?.gain == 0.5)
    }

    @Test func promptsWaitInOrderAndForThirtySecondsAtMost() {
        var cabin = Cabin()
        let prompts = (0..<3).map { _ in cabin.claim(.prompt) }
        cabin.send(.exit(prompts[0]))
        cabin.wait(29.9)
        #expect(prompts.map { cabin[$0] } == ["gone", "keep", "wait"])
        cabin.wait(0.2)
        #expect(cabin[prompts[2]] == "keep")
    }

    @Test(arguments: [(599.0, "keep"), (601, "pause")])
    func musicResumesOnlyAfterAShortVideo(length: Double, afterwards: String) {
        var cabin = Cabin { $0.govern = .all }
        let music = cabin.program(1, .mediaPlayer)
        cabin.wait(1)
        _ = cabin.program(2, .mediaPlayer)
        #expect(cabin[music] == "pause")
        cabin.wait(length)
        _ = cabin.program(2, .mediaPlayer, isPlaying: false)
        cabin.wait(1)
        #expect(cabin[music] == afterwards)
    }

    @Test func musicDoesNotResumeBecauseACallPausedTheVideo() {
        var cabin = Cabin()
        let (music, video, call) = (cabin.claim(.media), cabin.claim(.media), cabin.claim(.call))
        cabin.wait(5)
        cabin.send(.exit(call))
        cabin.wait(5)
        #expect([cabin[music], cabin[video]] == ["pause", "keep"])
    }

    @Test(arguments: Settings.Scope.allCases)
    func otherProgramsAffectOneAnotherOnlyWhenAllAreGoverned(govern: Settings.Scope) {
        var cabin = Cabin { $0.govern = govern }
        let (music, game) = (cabin.program(1, .mediaPlayer), cabin.program(2, .stream))
        #expect(cabin.policy.influential.isEmpty, "No level is watched while nothing depends on it")
        _ = cabin.program(3, .call)
        #expect([cabin[music], cabin[game]] == (govern == .all ? ["pause", "duck"] : ["keep", "keep"]))
    }

    @Test func aPlayerThatStartedUnderAClaimIsStillTheLaterOneAfterwards() {
        var cabin = Cabin { $0.govern = .all }
        let (music, assistant, jazz) = (cabin.program(1, .mediaPlayer), cabin.claim(.prompt), SessionID(rawValue: -2))
        let player = Program(name: "jazz", role: .mediaPlayer, isPlaying: true, parent: assistant)
        for event: PolicyEvent in [
            .program(jazz, player), .exit(assistant), .signal(music, isSounding: true), .signal(jazz, isSounding: true),
        ] {
            cabin.send(event)
        }
        cabin.wait(1)
        #expect([cabin[music], cabin[jazz]] == ["pause", "keep"])
    }

    @Test func kindsThatPauseEachOtherLeaveTheLaterOnePlaying() {
        var cabin = Cabin { $0.table.set(.pause, of: .media, on: .alarm) }
        let (alarm, music) = (cabin.claim(.alarm), cabin.claim(.media))
        #expect([cabin[alarm], cabin[music]] == ["pause", "keep"])
    }

    /// However the claims came and went, each state has a cause that is still there, and each cause has its effect.
    @Test func statesFollowFromWhatIsLeftAfterRandomEvents() {
        for seed in 0..<UInt64(150) {
            var (cabin, random) = (Cabin(), SeededGenerator(state: seed))
            var claims: [(id: SessionID, kind: Kind, zone: String?)] = []
            for step in 0..<40 {
                if claims.count > 4 || (!claims.isEmpty && .random(using: &random)) {
                    cabin.send(.exit(claims.remove(at: .random(in: claims.indices, using: &random)).id))
                } else {
                    let kind = Kind.allCases.randomElement(using: &random) ?? .media
                    let zone = Int.random(in: 0..<4, using: &random) == 0 ? "back" : nil
                    claims.append((cabin.claim(kind, on: zone), kind, zone))
                }
                cabin.wait([0, 0.1, 1].randomElement(using: &random) ?? 0)
                var settled = cabin
                settled.wait(31)
                for (index, claim) in claims.enumerated() {
                    let effects = claims.enumerated().filter { position, other in
                        position != index && (other.zone == claim.zone || other.kind == .critical)
                            && !(other.kind.isMedia && position < index)
                    }.map { ($1.id, Self.cell($1.kind, claim.kind)) }
                    // A later player that was paused before it could begin may not have displaced this one yet.
                    let isPaused = effects.contains {
                        $0.1 == "pause" && (settled[$0.0] != "pause" || settled[claim.id] == "pause")
                    }
                    let isDucked = effects.contains { $0.1 == "duck" && settled[$0.0] != "pause" }
                    let expected = isPaused ? "pause" : isDucked ? "duck" : "keep"
                    guard settled[claim.id] != expected else { continue }
                    Issue.record(
                        "seed \(seed), step \(step): \(claim.id) is not \(expected) after \(settled.log.suffix(30))")
                    return
                }
            }
        }
    }
}

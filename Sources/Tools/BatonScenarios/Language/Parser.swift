import BatonCodecs
import BatonHost
import BatonPolicy
import BatonSimulator
import BatonSupport

extension Scenario {
    package init(path: String) throws(ScenarioError) {
        func problem(_ message: String) -> ScenarioError { ScenarioError(file: path, line: nil, message: message) }
        let bytes: [UInt8]?
        do { bytes = try FileBytes(path: path).allBytes(atMost: Limits.largestScenario) } catch {
            throw problem(error.description)
        }
        guard let bytes else {
            throw problem("a scenario may be \(Limits.text(ofSize: Limits.largestScenario)) at most")
        }
        let text = TextFile.text(bytes)
        guard !text.unicodeScalars.contains("\0") else {
            throw problem("not a text file, or UTF-16 without a byte order mark; save it as UTF-8")
        }
        try self.init(name: path, text: text, folder: URL(fileURLWithPath: path).deletingLastPathComponent())
    }

    /// - Parameter folder: What relative paths start from.
    package init(name: String, text: String, folder: URL) throws(ScenarioError) {
        self.name = name
        var parser = Parser(folder: folder)
        for (index, line) in TextFile.lines(of: text).enumerated() {
            do {
                guard let step = try parser.step(on: line) else { continue }
                lines.append(Line(number: index + 1, text: line.trimmingCharacters(in: .whitespaces), step: step))
            } catch {
                throw ScenarioError(file: name, line: index + 1, message: error.message)
            }
        }
        guard !lines.isEmpty else { throw ScenarioError(file: name, line: nil, message: "has no steps") }
        (iOS, configurations) = (parser.iOS ?? iOS, parser.configurations)
        for line in lines where isForLinux {
            guard case .event(let event) = line.step, [.home, .lock, .unlock, .sleep].contains(event) else { continue }
            throw ScenarioError(
                file: name, line: line.number,
                message: "a scenario with kinds, outputs or a configuration is about Linux, which has no such step")
        }
    }
}

private struct Parser {
    var configurations: [String] = []
    let folder: URL
    var iOS: Int?
    private var hasSteps = false
    private var apps: [String] = []
    private var playerCount = 0
    private var totalTime: Seconds = 0
    private var words = Words()

    init(folder: URL) { self.folder = folder }

    mutating func step(on line: Substring) throws(StepError) -> Step? {
        words = try Words(line)
        guard words.addressee != nil || !words.isEmpty else { return nil }
        let step = if let addressee = words.addressee { try appStep(known(addressee)) } else { try phoneStep() }
        try words.finish()
        hasSteps = true
        return step
    }

    /// The name as it was first spelled.
    private func spelling(of name: String) -> String? { apps.first { $0.lowercased() == name.lowercased() } }

    private func known(_ name: String, otherwise keywords: [String] = []) throws(StepError) -> String {
        guard let app = spelling(of: name) else {
            throw StepError(
                "no app named \(name.quoted) has been opened" + suggestion(for: name, among: apps + keywords))
        }
        return app
    }

    // MARK: The user and the system

    private mutating func phoneStep() throws(StepError) -> Step? {
        let keywords = [
            "ios", "open", "home", "quit", "call", "alarm", "siri", "connect", "disconnect", "pick", "lock", "unlock",
            "sleep", "silent", "volume", "media-services", "network", "click", "wait", "expect",
            "config",
        ]
        if let first = words.peek(), !keywords.contains(first), let app = spelling(of: first) {
            throw StepError("an app's step needs a colon; did you mean \((app + ":").quoted)?")
        }
        switch try words.keyword("a step", keywords) {
        case "ios":
            guard !hasSteps else { throw StepError("ios must be the first step") }
            iOS = Int(try words.number("an iOS version", in: 6...99))
            return nil
        case "open": return try open()
        case "config":
            let path = location(of: try words.next("a configuration file")).path
            configurations.append(path)
            do { return .configure(SettingsFile.merge([try SettingsFile(path: path)])) } catch {
                throw StepError(error.description)
            }
        case "connect" where words.skip("output"): return .output(name: try words.next("a name"), isConnected: true)
        case "disconnect" where words.skip("output"): return .output(name: try words.next("a name"), isConnected: false)
        case "quit": return .quit(app: try known(words.next("an app")))
        case "wait":
            let time = try words.duration()
            totalTime += time
            guard totalTime <= Limits.longestScenario else {
                throw StepError("a scenario may last \(Int(Limits.longestScenario / 3600)) hours at most")
            }
            return .wait(time)
        case "expect": return .expect(try expectation())
        case let keyword: return .event(try event(keyword))
        }
    }

    private mutating func open() throws(StepError) -> Step {
        let name = try words.next("an app's name")
        guard !name.isEmpty else { throw StepError("an app needs a name") }
        if spelling(of: name) == nil { apps.append(name) }
        guard apps.count <= Limits.maxScenarioApps else {
            throw StepError("a scenario may have \(Limits.maxScenarioApps) apps at most")
        }
        let backgroundAudio = words.skip("background-audio")
        var focus = FocusRequest(kind: words.skip("as") ? try words.choose("a kind") : nil)
        if words.skip("duck-to") {
            let word = try words.next("a level")
            focus.duckLevel = level(from: word)
            guard focus.duckLevel != nil else {
                throw StepError("\(word.quoted) is not a level such as \(levelExamples)")
            }
        }
        if words.skip("on") { focus.output = try words.next("an output or a zone") }
        return .open(app: try known(name), backgroundAudio: backgroundAudio, focus)
    }

    private mutating func event(_ keyword: String) throws(StepError) -> PhoneEvent {
        switch keyword {
        case "call":
            try words.choose(
                "something a call does",
                [("incoming", .incomingCall), ("outgoing", .outgoingCall), ("answer", .answerCall), ("end", .endCall)])
        case "alarm": try words.choose("something an alarm does", [("start", .alarmRings), ("stop", .alarmStops)])
        case "siri":
            try words.choose(
                "something Siri does",
                [
                    ("start", .siriListens), ("speak", .siriSpeaks), ("stop", .siriCloses()),
                    ("pause", .siriCloses(toldToPause: true)),
                ])
        case "connect": .connect(try words.choose("a device"))
        case "disconnect": .disconnect(try words.choose("a device"))
        case "pick": words.skip("phone") ? .pickPhone : .pick(try words.choose("a device"))
        case "silent": .silentSwitch(on: try words.choose("a position of the switch", [("on", true), ("off", false)]))
        case "volume": .setVolume(Float(try words.number("a volume", in: 0...1)))
        case "media-services":
            try words.choose(
                "something media services do", [("crash", .mediaServicesCrash), ("restart", .mediaServicesRestart)])
        case "network":
            try words.choose(
                "something the network does",
                [("stall", .networkStalls), ("cut", .networkIsCut), ("restore", .networkIsRestored)])
        case "click": .click(words.isEmpty ? 1 : Int(try words.number("a count of clicks", in: 1...3)))
        case "home": .home
        case "lock": .lock
        case "sleep": .sleep
        default: .unlock
        }
    }

    // MARK: Apps

    private mutating func appStep(_ app: String) throws(StepError) -> Step {
        let action = try action()
        if action.makesPlayer { playerCount += 1 }
        guard playerCount <= Limits.maxScenarioPlayers else {
            throw StepError("a scenario may play, stream or record \(Limits.maxScenarioPlayers) times at most")
        }
        guard words.skip("fails") else { return .act(app: app, action, refusal: nil) }
        return .act(
            app: app, action, refusal: ExpectedRefusal(code: words.isEmpty ? nil : try words.choose("an error code")))
    }

    private mutating func action() throws(StepError) -> Action {
        let keywords = [
            "category", "activate", "deactivate", "play", "stream", "record", "resume", "pause", "stop", "resumes",
            "pauses", "listens", "override",
            "input",
        ]
        return switch try words.keyword("something an app does", keywords) {
        case "category": try category()
        case "activate": .activate
        case "deactivate":
            .deactivate(notifyOthers: words.skip("notifyOthers") || words.skip("notifyOthersOnDeactivation"))
        case "play": .play(try sound(), loops: words.skip("looping"))
        case "stream": .stream(try sound())
        case "record": .record(location(of: try words.next("a file")))
        case "resume": .resume
        case "pause": .pause
        case "stop": .stop
        case "resumes": .resumes
        case "pauses": .pauses
        case "listens": .listens
        case "override": .override(toSpeaker: try words.choose("an override", [("speaker", true), ("none", false)]))
        default: .input(try words.choose("a port"))
        }
    }

    private mutating func category() throws(StepError) -> Action {
        let category: SessionCategory = try words.choose("a category")
        let mode: SessionMode? = words.skip("mode") ? try words.choose("a mode") : nil
        var options: SessionOptions = []
        if words.skip("options") {
            let names = SessionOptions.named + [("allowBluetoothHFP", .allowBluetooth)]
            repeat {
                options.insert(try words.choose("an option", names))
            } while !words.isEmpty && words.peek() != "fails"
        }
        return .category(category, mode: mode, options: options)
    }

    private mutating func sound() throws(StepError) -> Action.Sound {
        if words.skip("tone") {
            let hertz = try words.number("a pitch in hertz", in: 20...20_000)
            return .tone(hertz: hertz, duration: words.skip("for") ? min(try words.duration(), 1e6) : nil)
        }
        let path = try words.next("a file or a tone")
        if words.peek().flatMap({ Double($0) }) != nil {
            throw StepError("\(path.quoted) is followed by a number; did you mean “tone”?")
        }
        return .file(location(of: path))
    }

    private func location(of path: String) -> URL {
        path.hasPrefix("/") ? URL(fileURLWithPath: path) : folder.appending(path: path)
    }

    // MARK: Expectations

    private mutating func expectation() throws(StepError) -> Expectation {
        let states = Expectation.State.allCases.map(\.rawValue)
        let subject = try words.next("an app, output, input or now-playing")
        // An app may be called "output".
        let isAboutApp =
            spelling(of: subject) != nil
            && (states + ["not", "gain", "got", "kind", "on"]).contains(words.peek() ?? "")
        switch isAboutApp ? "" : subject.lowercased() {
        case "output": return .output(try words.choose("a port"))
        case "input": return .input(words.skip("none") ? nil : try words.choose("a port"))
        case "now-playing":
            let holds = words.peek(1) == nil || !words.skip("not")
            return .nowPlaying(app: try known(words.next("an app")), holds: holds)
        default:
            let app = try known(subject, otherwise: ["output", "input", "now-playing"])
            if words.skip("gain") { return .gain(app: app, Float(try words.number("a gain", in: 0...16))) }
            if words.skip("kind") { return .kind(app: app, try words.choose("a kind")) }
            if words.skip("on") { return .playsOn(app: app, output: try words.next("an output")) }
            if words.skip("got") { return try receipt(by: app) }
            let holds = !words.skip("not")
            return .state(app: app, try words.choose("a state"), holds: holds)
        }
    }

    private mutating func receipt(by app: String) throws(StepError) -> Expectation {
        let details: [(kind: String, words: [String])] = [
            ("interruption", ["began", "ended"]), ("route", RouteChangeReason.allCases.map(\.rawValue)),
            ("hint", ["begin", "end"]), ("media-services", ["lost", "reset"]),
            ("remote", RemoteCommand.Kind.allCases.map(\.rawValue)),
        ]
        let isNone = words.skip("no")
        let (kind, choices) = try words.choose("a kind of event", details.map { ($0.kind, $0) })
        if isNone { return .gotNone(app: app, kind: kind) }
        var detail = try words.keyword("a kind of \(kind) event", choices)
        if detail == "ended" && words.skip("shouldResume") { detail += " shouldResume" }
        return .got(app: app, Received(kind: kind, detail: detail))
    }
}

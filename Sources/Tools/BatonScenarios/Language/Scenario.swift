import BatonPolicy
import BatonSimulator

/// A parsed scenario file.
package struct Scenario: Sendable {
    package struct Line: Sendable {
        package let number: Int
        package let text: String
        let step: Step

        fileprivate var action: Action? { if case .act(_, let action, _) = step { action } else { nil } }
    }

    package var name: String
    var iOS = Profile.referenceVersion
    package var lines: [Line] = []

    var configurations: [String] = []

    /// The files that it reads, other than those that it has itself recorded by then.
    package var inputs: [String] {
        var recorded: Set<URL> = []
        return configurations
            + lines.compactMap { line in
                switch line.action {
                case .record(let url): recorded.insert(url)
                case .play(.file(let url), _), .stream(.file(let url)): return recorded.contains(url) ? nil : url.path
                default: break
                }
                return nil
            }
    }

    package var recordings: [String] {
        lines.compactMap { if case .record(let url) = $0.action { url.path } else { nil } }
    }

    /// One that uses kinds, outputs or a configuration runs under the Linux rules.
    var isForLinux: Bool {
        lines.contains {
            switch $0.step {
            case .open(_, _, let focus): focus != FocusRequest()
            case .configure, .output: true
            default: false
            }
        }
    }
}

enum Step: Sendable {
    case open(app: String, backgroundAudio: Bool, FocusRequest)
    case configure(Settings)
    case output(name: String, isConnected: Bool)
    case quit(app: String)
    case event(PhoneEvent)
    case wait(Seconds)
    case act(app: String, Action, refusal: ExpectedRefusal?)
    case expect(Expectation)
}

struct ExpectedRefusal: Sendable {
    /// Nil accepts any.
    let code: Refusal.Code?
}

enum Action: Sendable {
    enum Sound: Sendable {
        case tone(hertz: Double, duration: Seconds?)
        case file(URL)
    }

    case category(SessionCategory, mode: SessionMode?, options: SessionOptions)
    case activate
    case deactivate(notifyOthers: Bool)
    case play(Sound, loops: Bool)
    case stream(Sound)
    case record(URL)
    case resume, pause, stop
    case resumes, pauses, listens
    case override(toSpeaker: Bool)
    case input(PortType)

    var makesPlayer: Bool {
        switch self {
        case .play, .stream, .record: true
        default: false
        }
    }
}

enum Expectation: Sendable {
    enum State: String, CaseIterable, Sendable { case playing, recording, active, waiting }

    case state(app: String, State, holds: Bool)
    case gain(app: String, Float)
    case kind(app: String, Kind)
    case playsOn(app: String, output: String)
    case output(PortType)
    case input(PortType?)
    case nowPlaying(app: String, holds: Bool)
    case got(app: String, Received)
    case gotNone(app: String, kind: String)
}

/// An event that an app was told of, in the words of the scenario language.
struct Received: Equatable, Sendable, CustomStringConvertible {
    let kind: String
    let detail: String

    var description: String { "\(kind) \(detail)" }
}

package struct ScenarioError: Error, CustomStringConvertible {
    package let file: String
    package let line: Int?
    package let message: String

    package var description: String { "\(file):\(line.map { "\($0):" } ?? "") \(message)" }
}

import BatonPolicy
import BatonSupport
import Foundation

/// The daemon's interface on the session bus, as `docs/daemon.md` describes it. Payloads are JSON.
package enum DaemonProtocol {
    package static let busName = "org.baton.Daemon1"
    package static let interface = BusInterface(path: "/org/baton/Daemon1", name: busName)

    package enum Method: String, CaseIterable {
        case register = "Register"
        case request = "Request"
        case status = "Status"
        case watch = "Watch"
        case remote = "Remote"
        case setSilent = "SetSilent"
        case server = "Server"
        case makeWay = "MakeWay"

        package var signature: String {
            switch self {
            case .register, .request, .remote: "s"
            case .status, .watch, .server, .makeWay: ""
            case .setSilent: "b"
            }
        }

        fileprivate var answers: [String] {
            switch self {
            case .request, .status, .remote, .server: ["s"]
            case .makeWay: ["b"]
            case .register, .watch, .setSilent: []
            }
        }
    }

    package enum Signal: String, CaseIterable {
        case update = "Update"
        case log = "Log"
    }

    package static var members: [BusMember] {
        Method.allCases.map { .method($0.rawValue, in: $0.signature.map(String.init), out: $0.answers) }
            + Signal.allCases.map { .signal($0.rawValue, ["s"]) }
    }

    package static func encode(_ payload: some Encodable) -> BusValue {
        let encoder = JSONEncoder()
        encoder.nonConformingFloatEncodingStrategy = .convertToString(
            positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
        return .string((try? encoder.encode(payload)).map { String(decoding: $0, as: UTF8.self) } ?? "null")
    }

    package static func decode<Payload: Decodable>(
        _: Payload.Type, from message: BusMessage, limit: Int = Limits.largestBusReport
    ) throws(BusError) -> Payload {
        guard message.signature == "s" else {
            throw BusError("InvalidArgs", "The argument must be one string of JSON.")
        }
        guard let json = message.arguments(limit: limit)?.first?.string else {
            throw BusError("LimitsExceeded", "The argument must be shorter than \(limit) bytes.")
        }
        return try decode(Payload.self, json: json)
    }

    package static func decode<Payload: Decodable>(_: Payload.Type, json: String) throws(BusError) -> Payload {
        let decoder = JSONDecoder()
        decoder.nonConformingFloatDecodingStrategy = .convertFromString(
            positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
        guard let payload = try? decoder.decode(Payload.self, from: Data(json.utf8)) else {
            throw BusError("InvalidArgs", "The argument is not the JSON of a \(Payload.self).")
        }
        return payload
    }
}

/// The answer to `Request`.
package struct RequestAnswer: Codable {
    package var refusal: Refusal?

    /// Nearly every answer, which is therefore neither encoded nor decoded.
    private static let granted = BusValue.string("{}")

    package init(refusal: Refusal?) { self.refusal = refusal }

    package init(_ reply: BusMessage) throws(BusError) {
        self =
            try reply.arguments() == [Self.granted] ? Self(refusal: nil) : DaemonProtocol.decode(Self.self, from: reply)
    }

    package var encoded: BusValue { refusal == nil ? Self.granted : DaemonProtocol.encode(self) }
}

import BatonBus
import BatonPolicy
import Foundation

/// The daemon's interface on the session bus, as `docs/daemon.md` describes it. Payloads are JSON.
package enum DaemonProtocol {
    package static let busName = "org.baton.Daemon1"
    package static let interface = BusInterface(path: "/org/baton/Daemon1", name: busName)
    package static let largestRequest = 65_536

    package enum Method: String {
        case register = "Register"
        case request = "Request"
        case status = "Status"
        case watch = "Watch"
        case setSilent = "SetSilent"
    }

    package enum Signal: String {
        case update = "Update"
        case log = "Log"
    }

    package static func encode(_ payload: some Encodable) -> BusValue {
        let encoder = JSONEncoder()
        encoder.nonConformingFloatEncodingStrategy = .convertToString(
            positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
        return .string((try? encoder.encode(payload)).map { String(decoding: $0, as: UTF8.self) } ?? "null")
    }

    package static func decode<Payload: Decodable>(
        _: Payload.Type, from message: BusMessage, limit: Int = 1 << 24
    ) throws(BusError) -> Payload {
        guard message.signature == "s" else {
            throw BusError("InvalidArgs", "The argument must be one string of JSON.")
        }
        guard let json = message.arguments(limit: limit)?.first?.string else {
            throw BusError("LimitsExceeded", "The argument must be shorter than \(limit) bytes.")
        }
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

    package init(refusal: Refusal?) { self.refusal = refusal }
}

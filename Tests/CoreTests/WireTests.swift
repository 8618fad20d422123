import BatonDaemon
import BatonLinux
import BatonPolicy
import Foundation
import TestSupport
import Testing

struct WireTests {
    /// To the policy's own type and back.
    func roundTrip<Message: WireMessage>(_ type: Message.Type, _ json: String) throws -> BusValue {
        Wire.encode(Message(try Wire.decode(type, json: json).value))
    }

    func canonical(_ json: String?) throws -> String {
        let object = try JSONSerialization.jsonObject(with: Data((json ?? "").utf8))
        return String(decoding: try JSONSerialization.data(withJSONObject: object, options: .sortedKeys), as: UTF8.self)
    }

    @Test(arguments: ["750f12c-session.txt", "750f12c-messages.txt"])
    func everyRecordedMessageIsReadAndWrittenUnchanged(file: String) throws {
        let messages = try RecordedMessage.all(in: file)
        #expect(messages.count > 50)
        for message in messages {
            let json = message.json
            let written =
                switch message.kind {
                case "Register", "Launch": try roundTrip(Wire.Launch.self, json)
                case "Request": try roundTrip(Wire.Request.self, json)
                case "Update": try roundTrip(Wire.Update.self, json)
                case "Command": try roundTrip(Wire.Command.self, json)
                case "MusicCommand": try roundTrip(Wire.MusicCommand.self, json)
                case "MusicState": try roundTrip(Wire.MusicState.self, json)
                case "Log":
                    Wire.encode(try Wire.decode([Wire.LogEntry].self, json: json).map { Wire.LogEntry($0.value) })
                default: Wire.encode(try Wire.decode(StatusReport.self, json: json))
                }
            #expect(try canonical(written.string) == canonical(json))
        }
    }

    @Test(arguments: [
        (#"{"deactivate":{}}"#, "the field “deactivate.notifyOthers” is missing"),
        (#"{"deactivate":{"notifyOthers":1}}"#, "the field “deactivate.notifyOthers” has the wrong type"),
        (#"{"setMode":{"mode":null}}"#, "the field “setMode.mode” is null"),
        (#"{"setFlag":{"flag":"x","isOn":true}}"#, "the field “setFlag.flag” has a value that is not known"),
        (#"{"explode":{}}"#, "it is of no known kind"), ("{", "it is not valid JSON"),
    ])
    func aMessageThatCannotBeReadNamesTheField(json: String, problem: String) {
        let error = #expect(throws: BusError.self) { try Wire.decode(Wire.Request.self, json: json) }
        #expect(error?.description.contains(problem) == true, "\(error?.description ?? "")")
    }

    @Test func aPartFromALaterReleaseIsReportedAndCostsNoOther() throws {
        let json = """
            {"status":{},"decisions":[{"session":1,"rule":"X1","action":{"levitated":{}}},
            {"session":1,"rule":"S11","action":{"ducked":{}},"extra":1}]}
            """
        let update = try Wire.decode(Wire.Update.self, json: json)
        #expect(update.value.decisions.map(\.action) == [.ducked])
        #expect(
            update.problems == [
                "the field “status.configuration” is missing", "the field “decisions.0.action” is of no known kind",
            ])
    }
}

import BatonScenarios
import BatonSupport
import Foundation

/// Only parses, because running a scenario would read and write the files that it names.
func fuzzScenario(_ bytes: [UInt8]) {
    _ = try? Scenario(name: "fuzz", text: TextFile.text(bytes), folder: URL(fileURLWithPath: "/nonexistent/"))
}

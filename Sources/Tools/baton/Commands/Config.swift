import BatonHost
import BatonLinux
import BatonPolicy

extension Command {
    private enum ConfigAction: String, CaseIterable { case check, example }

    static let config = Command(
        name: "config", operands: "check [FILE] | example", operandCount: 1...2,
        operandCompletions: [.cases(of: ConfigAction.self), .files],
        summary: "Check the configuration, or print one to start from",
        details:
            "check prints the settings that the system's file and the user's give together, or that FILE gives alone.\n"
            + "The daemon notices a change by itself.",
        example: "baton config example > ~/.config/baton/baton.conf"
    ) { arguments in
        let action: ConfigAction = try Arguments.choose(arguments.operands[0], for: "config")
        switch (action, arguments.operands.dropFirst().first) {
        case (.example, nil): Console.write(String(decoding: PackageResources.baton_conf, as: UTF8.self), to: 1)
        case (.example, _): throw Failure.usage("config example takes no file. It prints to standard output.")
        case (.check, let path?):
            do throws(SettingsError) { Console.print(SettingsFile.merge([try SettingsFile(path: path)]).text) } catch {
                throw Failure.usage(error.description)
            }
        case (.check, nil):
            let store = SettingsStore()
            for problem in store.problems { Console.printError(problem.description) }
            guard store.problems.isEmpty else { throw Failure.usage("") }
            Console.print(store.settings.text)
        }
    }
}

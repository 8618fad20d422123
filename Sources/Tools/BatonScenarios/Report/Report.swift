import BatonCodecs
import BatonSimulator
import BatonSupport

/// One self-contained page about a run: who was heard when, where, and why.
extension ScenarioRun {
    private static let slices = 1000
    private static let colours = 6

    package func report(with sound: ReportSound) -> String {
        let title = URL(fileURLWithPath: scenario.name).lastPathComponent
        let verdict: Markup =
            failures.isEmpty
            ? #"<span class="badge good">Passed</span>"# : #"<span class="badge bad">\#(failures.count) failed</span>"#
        let isCut = phone.now > Double(ReportSound.longestTime)
        let page: Markup = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>\(title) · Baton</title>
            <style>\(Self.style)</style>
            <header>
            <h1>\(title) \(verdict)</h1>
            <p>\(phone.now) s on a simulated phone that imitates iOS \(scenario.iOS).\
            \(isCut ? " The sound stops after ten minutes." : "")</p>
            <audio controls src="\(sound.dataURL)"></audio>
            </header>
            <section class="lanes" data-duration="\(span)">
            \(phone.apps.map(lane))
            <div class="name">Route</div><div class="track route">\(routeBands)</div>
            <div class="name">Events</div><div class="track events">\(eventMarks)</div>
            <div></div><div class="axis">\(ticks)</div>
            </section>
            \(list("Failures", failures.map(describe)))
            \(list("Findings", phone.findings.map(describe)))
            <h2>Timeline</h2>
            <table><thead><tr><th>Time<th>What happened<th>Rule</thead>
            \(phone.timeline.entries.map(row))
            </table>
            <script>\(Self.script)</script>
            </html>

            """
        return page.html
    }

    private var span: Double { max(phone.now, 0.001) }

    private func percent(_ time: Double) -> Double { time / span * 100 }

    private func colour(of name: String?) -> String {
        phone.apps.firstIndex { $0.name == name }.map { "c\($0 % Self.colours)" } ?? "system"
    }

    private func lane(_ app: SimulatedApp) -> Markup {
        let loudest = max(0.01, phone.apps.compactMap { $0.peaks(slices: 1).first }.max() ?? 0)
        let heights = app.peaks(slices: Self.slices).map { Int((100 - 92 * $0 / loudest).rounded()) }
        let outline = heights.enumerated().filter { $0.offset == 0 || heights[$0.offset - 1] != $0.element }
            .map { "H\($0.offset)V\($0.element)" }.joined()
        return """
            <div class="name \(colour(of: app.name))" title="\(app.name)">\(app.name)</div>
            <div class="track \(colour(of: app.name))"><svg viewBox="0 0 \(Self.slices) 100" preserveAspectRatio="none" \
            role="img" aria-label="Level of \(app.name)"><path d="M0 100\(outline)H\(Self.slices)V100Z"/></svg></div>
            """
    }

    private var routeBands: [Markup] {
        let routes = Control.withLock { [phone] in phone.machine.routes }
        return zip(routes, routes.dropFirst().map(\.time) + [span]).filter { $0.time < $1 }.map { change, end in
            let name = change.route.description
            return
                #"<span title="\#(name)" style="left:\#(percent(change.time))%;width:\#(percent(end - change.time))%">\#(name)</span>"#
        }
    }

    /// One mark for each moment. It shows the rules, and says the rest when it is pointed at.
    private var eventMarks: [Markup] {
        Dictionary(grouping: phone.timeline.entries, by: \.time).sorted { $0.key < $1.key }.map { time, entries in
            let lines = entries.prefix(20).map { entry -> Markup in
                "\(entry.text)\(entry.rule.map { " [\($0)]" } ?? "")"
            }
            return #"<i title="\#(lines)" style="left:\#(percent(time))%"></i>"#
        }
    }

    private var ticks: [Markup] {
        let step = [0.1, 0.5, 1, 2, 5, 10, 30, 60, 300].first { span / $0 <= 12 } ?? 900
        return stride(from: 0, to: span, by: step).map { time in
            #"<span style="left:\#(percent(time))%">\#(step < 1 ? String(format: "%.1f s", time) : clockText(time))</span>"#
        }
    }

    private func list(_ heading: String, _ items: [Markup]) -> Markup {
        items.isEmpty ? "" : #"<h2>\#(heading)</h2><ul class="notes">\#(items)</ul>"#
    }

    private func describe(_ failure: Failure) -> Markup {
        #"<li class="bad" data-time="\#(failure.time)">Line \#(failure.line.number): <code>\#(failure.line.text)</code><br>\#(failure.message)"#
    }

    private func describe(_ finding: Finding) -> Markup {
        #"<li data-time="\#(finding.time)"><b>\#(finding.explanation)</b> <span class="rule">\#(finding.rule)</span><br>\#(finding.remedy)"#
    }

    private func row(_ entry: Timeline.Entry) -> Markup {
        let rule: Markup = entry.rule.map { #"<span class="rule">\#($0)</span>"# } ?? ""
        let time = String(format: "%.3f", entry.time)
        return
            #"<tr data-time="\#(entry.time)"><td>\#(time)<td class="what \#(colour(of: entry.app))">\#(entry.text)<td>\#(rule)"#
    }
}

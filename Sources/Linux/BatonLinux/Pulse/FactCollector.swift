import CPulse
import Foundation

/// Keeps `ServerFacts` current. Everything here runs under libpulse's lock.
///
/// Events name only the kind of object that changed, so that kind is listed again. One round of queries is
/// in flight at a time, which bounds the work however fast the events come.
final class FactCollector {
    struct Topics: OptionSet {
        let rawValue: Int

        /// Devices, cards and defaults are asked for together, so that they agree with one another.
        static let devices = Self(rawValue: 1)
        static let streams = Self(rawValue: 2)
        static let clients = Self(rawValue: 4)
        static let recordings = Self(rawValue: 8)
    }

    private let context: OpaquePointer
    private let topics: Topics
    private let onFacts: (ServerFacts) -> Void
    private var facts = ServerFacts()
    private var stale: Topics
    private var pendingReplies = 0

    init(context: OpaquePointer, topics: Topics, onFacts: @escaping (ServerFacts) -> Void) {
        self.context = context
        self.topics = topics
        self.onFacts = onFacts
        stale = topics
        pa_context_set_subscribe_callback(context, { _, event, _, userData in from(userData).note(event) }, userData)
        var masks = [
            PA_SUBSCRIPTION_MASK_SINK, PA_SUBSCRIPTION_MASK_SOURCE, PA_SUBSCRIPTION_MASK_CARD,
            PA_SUBSCRIPTION_MASK_SERVER,
        ]
        if topics.contains(.streams) { masks += [PA_SUBSCRIPTION_MASK_SINK_INPUT, PA_SUBSCRIPTION_MASK_SOURCE_OUTPUT] }
        let mask = pa_subscription_mask_t(masks.reduce(0) { $0 | $1.rawValue })
        pa_context_subscribe(context, mask, nil, nil).map(pa_operation_unref)
        query()
    }

    private var userData: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

    private func note(_ event: pa_subscription_event_type_t) {
        let topic: Topics =
            switch event.rawValue & PA_SUBSCRIPTION_EVENT_FACILITY_MASK.rawValue {
            case PA_SUBSCRIPTION_EVENT_SINK_INPUT.rawValue: .streams
            case PA_SUBSCRIPTION_EVENT_SOURCE_OUTPUT.rawValue: .recordings
            default: .devices
            }
        let isNew = event.rawValue & PA_SUBSCRIPTION_EVENT_TYPE_MASK.rawValue == PA_SUBSCRIPTION_EVENT_NEW.rawValue
        // PipeWire announces no move of a stream, but a move often starts or stops a device.
        let moves: Topics = facts.isPipeWire && topic == .devices ? [.streams, .recordings] : []
        refresh(moves.union(isNew ? [topic, .clients] : topic))
    }

    func refresh(_ changed: Topics) {
        stale.formUnion(topics.intersection(changed))
        query()
    }

    private func query() {
        guard pendingReplies == 0 else { return }
        var operations: [OpaquePointer?] = []
        if stale.contains(.devices) {
            (facts.sinks, facts.sources, facts.cards) = ([], [], [])
            // The server may change between two answers. In this order an effect is never seen before its cause:
            // a jack's state changes the sinks, and the sinks change the default.
            operations += [
                pa_context_get_server_info(
                    context, { _, server, to in from(to).takeServer(server?.pointee) }, userData),
                pa_context_get_sink_info_list(
                    context, { _, item, _, to in from(to).take(item) { $0.sinks.append(.init($1)) } }, userData),
                pa_context_get_source_info_list(
                    context, { _, item, _, to in from(to).take(item) { $0.sources.append(.init($1)) } }, userData),
                pa_context_get_card_info_list(
                    context, { _, item, _, to in from(to).take(item) { $0.cards.append(.init($1)) } }, userData),
            ]
        }
        if stale.contains(.streams) {
            facts.streams = []
            operations.append(
                pa_context_get_sink_input_info_list(
                    context, { _, item, _, to in from(to).take(item) { $0.streams.append(.init($1)) } }, userData))
        }
        if stale.contains(.recordings) {
            facts.recordings = []
            operations.append(
                pa_context_get_source_output_info_list(
                    context, { _, item, _, to in from(to).take(item) { $0.recordings.append(.init($1)) } }, userData))
        }
        if stale.contains(.clients) {
            facts.clients = [:]
            operations.append(
                pa_context_get_client_info_list(
                    context,
                    { _, item, _, to in from(to).take(item) { $0.clients[$1.index] = dictionary($1.proplist) } },
                    userData))
        }
        stale = []
        pendingReplies = operations.compactMap { $0.map(pa_operation_unref) }.count
    }

    /// A list ends with nil.
    fileprivate func take<Item>(_ item: UnsafePointer<Item>?, _ store: (inout ServerFacts, Item) -> Void) {
        if let item { store(&facts, item.pointee) } else { finishReply() }
    }

    fileprivate func takeServer(_ server: pa_server_info?) {
        facts.cookie = server?.cookie ?? 0
        facts.isPipeWire = server?.server_name.map { strstr($0, "PipeWire") != nil } ?? false
        facts.defaultSink = server?.default_sink_name.map { String(cString: $0) }
        facts.defaultSource = server?.default_source_name.map { String(cString: $0) }
        finishReply()
    }

    private func finishReply() {
        pendingReplies -= 1
        guard pendingReplies == 0, pa_context_get_state(context) == PA_CONTEXT_READY else { return }
        onFacts(facts)
        query()
    }
}

private func from(_ userData: UnsafeMutableRawPointer?) -> FactCollector {
    guard let userData else { preconditionFailure("A callback lost its context") }
    return Unmanaged<FactCollector>.fromOpaque(userData).takeUnretainedValue()
}

<!DOCTYPE node PUBLIC "-//freedesktop//DTD D-BUS Object Introspection 1.0//EN"
  "http://www.freedesktop.org/standards/dbus/1.0/introspect.dtd">
<node name="/org/baton/Focus1">
  <!--
    org.baton.Focus1:
    @short_description: Audio focus for programs in any language

    It is on the session bus, under the name org.baton.Daemon1. A claim ends with the connection that acquired it.
  -->
  <interface name="org.baton.Focus1">
    <!--
      Acquire:
      @kind: media, speech, ambient, prompt, alarm, call, critical or exempt.
      @options: Any of name (s), output (s), duck-to (d, from 0 to 1) and pids (au).
      @id: For Release and Changed.
      @state: active, waiting, ducked or interrupted.

      The claim covers the streams of the caller, of the processes in pids, and of their descendants that start later.
    -->
    <method name="Acquire">
      <arg name="kind" type="s" direction="in"/>
      <arg name="options" type="a{sv}" direction="in"/>
      <arg name="id" type="u" direction="out"/>
      <arg name="state" type="s" direction="out"/>
    </method>
    <!--
      Release:
      @id: A claim of this connection.
    -->
    <method name="Release">
      <arg name="id" type="u" direction="in"/>
    </method>
    <!--
      List:
      @programs: Each has name (s), pid (u), kind (s), zone (s), state (s), gain (d) and cause (s). The state of a
      program that is not playing is inactive.
    -->
    <method name="List">
      <arg name="programs" type="aa{sv}" direction="out"/>
    </method>
    <!--
      Changed:
      @id: The claim.
      @state: Its new state.
      @resume: Whether an interruption has ended and the paused sound should go on.

      It is sent only to the claim's owner.
    -->
    <signal name="Changed">
      <arg name="id" type="u"/>
      <arg name="state" type="s"/>
      <arg name="resume" type="b"/>
    </signal>
  </interface>
</node>

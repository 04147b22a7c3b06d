pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    required property WatchModel watches
    required property Playback playback

    tip: qsTr("Values as they change, and where the story should stop.")
    title: qsTr("Watch")
    topic: "debugging.md#watches"

    tools: PushButton {
        id: addBreakpoint

        glyph: "octagon"
        objectName: "addBreakpoint"
        text: qsTr("Stop when…")
        tip: qsTr("A breakpoint: Play, Turn and Minute stop at a verb, an actor, a condition or a failing script")

        onClicked: pane.watches.offerBreakpoint(addBreakpoint)
    }

    Binding {
        property: "charting"
        target: pane.watches
        value: pane.visible
    }
    Connections {
        function onConditionWanted(): void {
            condition.visible = true;
            condition.takeFocus();
        }

        target: pane.watches
    }
    ScrollColumn {
        anchors.fill: parent

        Column {
            id: column

            readonly property real room: width - 32

            padding: 16
            spacing: 8
            topPadding: 10
            width: pane.width

            Flow {
                spacing: 6
                visible: pane.watches.breakpoints.count > 0
                width: column.room

                Repeater {
                    model: pane.watches.breakpoints

                    PushButton {
                        required property string error
                        required property int index
                        required property string label

                        fill: error === "" ? Theme.accentSoft : Theme.errorSoft
                        font: Theme.row
                        glyph: "x"
                        implicitHeight: 24
                        objectName: "breakpoint"
                        text: qsTr("Stops when %1").arg(label.length > 60 ? label.slice(0, 60) + "…" : label)
                        tip: error === "" ? qsTr("Remove this breakpoint") : error

                        onClicked: pane.watches.removeBreakpoint(index)
                    }
                }
            }
            SnippetField {
                id: condition

                kind: ScriptPicker.Condition
                objectName: "condition"
                pickText: qsTr("Pick a condition")
                placeholder: qsTr("or type one to stop at, and press Enter")
                playback: pane.playback
                visible: false
                width: column.room

                Keys.onEscapePressed: {
                    finish("");
                    visible = false;
                }
                onSubmitted: script => {
                    finish(pane.watches.breakWhen(script));
                    visible = error !== "";
                }
            }
            SnippetField {
                objectName: "watch"
                pickText: qsTr("Watch a value")
                placeholder: qsTr("or type any expression, and press Enter")
                playback: pane.playback
                width: column.room

                onSubmitted: script => finish(pane.watches.watch(script))
            }
            Remark {
                text: pane.watches.watches.count === 0 ? qsTr("Watch a trait, a relation or any expression, and it is charted here as the story goes. Each point leads to the event that changed it.") : ""
                width: column.room
            }
            Repeater {
                model: pane.watches.watches

                WatchCard {
                    watches: pane.watches
                    playback: pane.playback
                    width: column.room
                }
            }
        }
    }
}

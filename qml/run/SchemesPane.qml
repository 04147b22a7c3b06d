pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    required property Playback playback

    note: width > 620 ? schemes.summary : ""
    tip: qsTr("The schemes that wait or run, with the steps that are going on lit. Click a step to edit it.")
    title: qsTr("Schemes")
    topic: "schemes.md"

    SchemesPresenter {
        id: schemes

        playback: pane.visible ? pane.playback : null
    }
    Remark {
        font: Theme.body
        padding: 16
        text: schemes.rows.count === 0 ? qsTr("No scheme has been queued so far. A scheme is a plan of many steps, made under Schemes in Build.") : ""
    }
    List {
        id: list

        anchors.fill: parent
        model: schemes.rows
        objectName: "schemes"
        Accessible.name: pane.title
        Accessible.role: Accessible.List

        delegate: Column {
            id: row

            required property badge actor
            required property int depth
            required property string glyph
            required property string label
            required property string note
            required property string pointer
            required property bool running

            width: list.width - 16

            RowLayout {
                height: 32
                spacing: 8
                visible: row.actor.name !== ""
                width: row.width - 16
                x: 16

                Avatar {
                    actor: row.actor
                }
                Words {
                    Layout.maximumWidth: row.width * 0.6
                    color: Theme.text
                    font: Theme.title
                    text: row.label
                }
                Words {
                    id: doing

                    Layout.fillWidth: true
                    color: Theme.textMuted
                    objectName: "doing " + row.pointer
                    text: row.note

                    Hint {
                        text: doing.truncated ? row.note : ""
                    }
                }
            }
            StepLine {
                depth: row.depth
                glyph: row.glyph
                height: 24
                objectName: "running " + row.pointer
                running: row.running
                text: row.label
                visible: row.actor.name === ""

                onClicked: Navigation.go(row.pointer)
            }
        }
    }
}

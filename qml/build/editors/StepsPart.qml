pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// A scheme's tree, or a verb's behaviour. A click opens a step.
Part {
    id: part

    required property Playback playback
    required property string pointer
    property bool showsStatus: true

    note: qsTr("Taken in order until one fails. Click one to change it.")
    title: qsTr("Steps")
    wide: true

    SchemeTree {
        id: steps

        playback: part.playback
        pointer: part.pointer
    }
    Column {
        width: part.room

        Repeater {
            model: steps.rows

            Item {
                id: row

                required property bool adds
                required property int depth
                required property string glyph
                required property int severity
                readonly property bool isStep: glyph !== ""
                required property string label
                required property string note
                required property string pointer
                required property bool running

                height: content.height
                width: part.room

                Repeater {
                    model: row.depth

                    Rule {
                        required property int index

                        height: row.height
                        width: 1
                        x: index * 22 + 14
                    }
                }
                Column {
                    id: content

                    width: row.width - 30

                    StepLine {
                        depth: row.depth
                        enabled: row.isStep
                        glyph: row.glyph
                        severity: row.severity
                        note: row.note
                        objectName: row.adds ? "" : "step " + row.pointer
                        running: row.running
                        text: row.label
                        visible: !row.adds

                        onClicked: {
                            Editor.settle();
                            steps.open = steps.open === row.pointer ? "" : row.pointer;
                        }
                    }
                    LinkButton {
                        id: add

                        objectName: row.adds ? "add " + row.pointer : ""
                        text: qsTr("Step")
                        visible: row.adds
                        x: row.depth * 22 + 4

                        onClicked: steps.offerStep(add, row.pointer)
                    }
                    When {
                        holds: row.isStep && steps.open === row.pointer

                        StepForm {
                            pointer: row.pointer
                            tree: steps
                            width: row.width - x
                            x: Math.min(row.depth, 3) * 22 + 22
                        }
                    }
                }
                PushButton {
                    id: more

                    anchors.right: parent.right
                    glyph: "three-dots"
                    iconOnly: true
                    objectName: row.isStep ? "actions " + row.pointer : ""
                    text: qsTr("Duplicate, move, nest or delete")
                    visible: row.isStep

                    onClicked: steps.offerActions(more, row.pointer)
                }
            }
        }
    }
    RowLayout {
        spacing: 8
        visible: part.showsStatus && steps.status !== ""
        width: part.room

        Words {
            Layout.fillWidth: true
            color: Theme.textMuted
            objectName: "schemeStatus"
            text: steps.status
            wraps: true
        }
        LinkButton {
            enabled: !part.playback.atEnd
            glyph: "skip-end-fill"
            objectName: "schemeMinute"
            text: qsTr("Next minute")
            tip: qsTr("Play on without leaving the editor. Edits reach the run when you next go to Run.")

            onClicked: part.playback.finishMinute()
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The open pattern, with a live count of its matches.
Pane {
    id: pane

    required property SiftModel sifter
    required property Playback playback

    note: sifter.count
    objectName: "patternPane"
    title: qsTr("Pattern")

    tools: ActionsButton {
        pointer: pane.sifter.pattern
        visible: pane.sifter.pattern !== ""
    }

    Remark {
        font: Theme.body
        padding: 16
        text: pane.sifter.pattern !== "" ? "" : qsTr("A pattern is a shape of story. Pick one on the left, add one from the library with +, or Ctrl+click some events and make one from them.")
    }
    ScrollColumn {
        readonly property string shown: pane.sifter.pattern

        anchors.fill: parent

        onShownChanged: contentY = 0

        When {
            holds: pane.visible && pane.sifter.pattern !== ""

            Column {
                id: column

                readonly property string pointer: pane.sifter.pattern === "" ? "/patterns/0" : pane.sifter.pattern

                bottomPadding: 10
                spacing: 6
                topPadding: 8
                width: pane.width - 24
                x: 12

                FieldPresenter {
                    id: field

                    pointer: column.pointer
                    showsInnerProblems: true
                }
                TitleField {
                    font: Theme.title
                    pointer: column.pointer
                    width: column.width
                }
                TroubleLine {
                    trouble: field.trouble
                    visible: trouble.message !== "" && !pane.playback.isLog
                    width: column.width

                    onFixRequested: field.fix()
                }
                PatternForm {
                    playback: pane.playback
                    pointer: column.pointer
                }
            }
        }
    }
}

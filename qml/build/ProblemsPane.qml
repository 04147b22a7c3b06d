pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    required property ProblemList problems

    note: problems.summary
    ruled: false
    title: qsTr("Problems")
    topic: "build.md#warnings"

    List {
        id: list

        anchors.fill: parent
        anchors.topMargin: -4
        model: pane.problems.rows
        Accessible.name: pane.title
        Accessible.role: Accessible.List

        delegate: Pressable {
            id: problem

            required property string fixLabel
            required property int index
            required property bool isError
            required property string message
            required property string place
            required property string pointer

            horizontalPadding: 16
            leftInset: 8
            objectName: "problem " + pointer
            rightInset: 9
            text: place + ": " + message
            verticalPadding: 2
            width: list.width

            contentItem: RowLayout {
                spacing: 8

                SeverityMark {
                    severity: problem.isError ? 2 : 1
                }
                Words {
                    Layout.minimumHeight: 24
                    Layout.preferredWidth: 228
                    elide: Text.ElideMiddle
                    text: problem.place
                    verticalAlignment: Text.AlignVCenter
                }
                Words {
                    Layout.fillWidth: true
                    color: Theme.text
                    objectName: "problem"
                    text: problem.message
                    wraps: true
                }
                LinkButton {
                    Layout.maximumWidth: 300
                    clip: true
                    glyph: ""
                    objectName: "mend"
                    text: problem.fixLabel
                    visible: text !== ""

                    onClicked: pane.problems.fix(problem.index)
                }
            }

            onClicked: Navigation.go(pointer)
        }
    }
}

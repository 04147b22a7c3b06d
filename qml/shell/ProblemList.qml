import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

List {
    activeFocusOnTab: true
    Accessible.name: qsTr("Problems")
    Accessible.role: Accessible.List

    delegate: Item {
        id: problem

        required property string after
        required property string before
        required property string culprit
        required property bool isError
        required property string message
        required property string place
        required property string pointer

        height: column.height + 20
        width: ListView.view.width
        Accessible.name: place + ": " + message
        Accessible.role: Accessible.ListItem

        Icon {
            color: problem.isError ? Theme.error : Theme.warning
            name: problem.isError ? "x-circle-fill" : "exclamation-triangle-fill"
            x: 16
            y: 11
        }
        ColumnLayout {
            id: column

            spacing: 5
            width: parent.width - x - 16
            x: 40
            y: 10

            RowLayout {
                spacing: 12

                Words {
                    Layout.maximumWidth: column.width * 0.6
                    color: Theme.text
                    font: Theme.title
                    text: problem.place
                }
                Words {
                    Layout.fillWidth: true
                    color: Theme.textMuted
                    font: Theme.script
                    text: problem.pointer
                }
            }
            Words {
                Layout.fillWidth: true
                font: Theme.body
                objectName: "problem"
                text: problem.message
                wraps: true
            }
            Row {
                Layout.fillWidth: true
                clip: true
                visible: problem.culprit !== ""

                Words {
                    font: Theme.script
                    text: problem.before
                }
                Words {
                    color: problem.isError ? Theme.error : Theme.warning
                    font: Theme.script
                    objectName: "culprit"
                    text: problem.culprit

                    Rectangle {
                        anchors.fill: parent
                        color: Theme.errorSoft
                        z: -1
                    }
                }
                Words {
                    font: Theme.script
                    text: problem.after
                }
            }
        }
        Rule {
            anchors.bottom: parent.bottom
            width: parent.width
        }
    }
}

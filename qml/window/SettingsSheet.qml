pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Sheet {
    id: sheet


    title: qsTr("Settings")
    width: 580

    buttons: PushButton {
        objectName: "closeSettings"
        primary: true
        text: qsTr("Done")

        onClicked: sheet.close()
    }

    RowLayout {
        Words {
            Layout.fillWidth: true
            color: Theme.text
            font: Theme.title
            text: qsTr("Appearance")
        }
        Segments {
            current: Preferences.appearance
            labels: [qsTr("System"), qsTr("Light"), qsTr("Dark")]

            onPicked: index => Preferences.appearance = index
        }
    }
    Words {
        color: Theme.text
        font: Theme.title
        text: qsTr("Limits")
        topPadding: 12
    }
    Words {
        Layout.fillWidth: true
        color: Theme.textMuted
        text: qsTr("A story that runs away stops at these, and keeps its history. A change counts from the next time that the story starts. Empty a field to get its default back.")
        wraps: true
    }
    Column {
        id: limits

        Layout.fillWidth: true
        Layout.preferredWidth: 0
        spacing: 8

        Repeater {
            model: Preferences.limitRows

            RowLayout {
                id: limit

                required property int index
                required property string label
                required property string value

                width: limits.width

                Words {
                    Layout.fillWidth: true
                    text: limit.label
                }
                Field {
                    horizontalAlignment: TextInput.AlignRight
                    objectName: "limit " + limit.index
                    text: limit.value
                    Accessible.name: limit.label

                    validator: RegularExpressionValidator {
                        regularExpression: /[\d,]*/
                    }

                    onEditingFinished: {
                        Preferences.setLimit(limit.index, text);
                        text = Qt.binding(() => limit.value);
                    }
                }
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

// Shows the first rows of a log, and asks which column is which.
Sheet {
    id: sheet

    required property LogOpener opener

    title: qsTr("Which column of %1 is which?").arg(opener.name)
    width: 760

    buttons: [
        PushButton {
            objectName: "cancelLog"
            text: qsTr("Cancel")

            onClicked: sheet.close()
        },
        PushButton {
            enabled: verbQuestion.place > 0
            objectName: "openLog"
            primary: true
            text: qsTr("Open the log")

            onClicked: sheet.opener.accept()
        }
    ]

    Connections {
        function onAsked(): void {
            sheet.open();
        }
        function onFinished(): void {
            sheet.close();
        }

        target: sheet.opener
    }
    RowLayout {
        spacing: 12

        Question {
            label: qsTr("The list of events")
            meaning: "events"
            visible: sheet.opener.lists.length > 1
        }
        Question {
            id: verbQuestion

            label: qsTr("What happened")
            meaning: "verb"
        }
        Question {
            label: qsTr("Who did it")
            meaning: "subject"
        }
        Question {
            label: qsTr("When")
            meaning: "time"
        }
    }
    Flickable {
        Layout.fillWidth: true
        Layout.preferredHeight: table.height + 14
        Layout.topMargin: 8
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentWidth: table.width

        T.ScrollBar.horizontal: Scroller {}

        Row {
            id: table

            spacing: 2

            Repeater {
                model: sheet.opener.columns

                LogColumn {}
            }
        }
    }
    Words {
        Layout.fillWidth: true
        color: sheet.opener.trouble === "" ? Theme.textMuted : Theme.error
        objectName: "logTrouble"
        text: sheet.opener.trouble || qsTr("Every other column is a socket. Your answers are kept for other logs with these columns.")
        wraps: true
    }

    component Question: Column {
        id: question

        required property string label
        required property string meaning
        readonly property int place: sheet.opener.places[meaning] ?? 0

        spacing: 4

        Words {
            color: Theme.textMuted
            font: Theme.caption
            text: question.label
        }
        Picker {
            id: picker

            model: question.meaning === "events" ? sheet.opener.lists : sheet.opener.keys
            objectName: "log " + question.meaning
            width: 166
            Accessible.name: question.label

            onActivated: place => sheet.opener.choose(question.meaning, place)
        }
        Connections {
            // A new list of keys puts the picker back to its first.
            function onAsked(): void {
                picker.currentIndex = question.place;
            }

            target: sheet.opener
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// Settles the names that an imported lexicon shares with this world.
Sheet {
    id: sheet

    title: qsTr("This world has some of those names already")
    width: 620

    buttons: [
        PushButton {
            outlined: true
            text: qsTr("Cancel")

            onClicked: sheet.close()
        },
        PushButton {
            focus: true
            objectName: "finishImport"
            primary: true
            text: qsTr("Import")

            onClicked: {
                sheet.close();
                LexiconExchange.finishImport();
            }
        }
    ]

    Connections {
        function onClashesFound(): void {
            sheet.open();
        }

        target: LexiconExchange
    }
    // The clashes are with the world that was open.
    Connections {
        function onOpened(): void {
            sheet.close();
        }

        target: Editor
    }
    Words {
        Layout.fillWidth: true
        font: Theme.body
        text: qsTr("The imported verbs can use yours, or bring their own under another name. Nothing of yours is changed.")
        wraps: true
    }
    List {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(count, 9) * 32
        model: LexiconExchange.clashes

        delegate: RowLayout {
            id: clash

            required property bool canShare
            required property int index
            required property string label
            required property string otherId
            required property bool shares

            height: 32
            objectName: "clash"
            width: list.width - 12

            Words {
                Layout.fillWidth: true
                color: Theme.text
                text: clash.label
            }
            Segments {
                readonly property string adding: qsTr("Add as “%1”").arg(clash.otherId)

                current: clash.shares ? 1 : 0
                labels: clash.canShare ? [adding, qsTr("Use mine")] : [adding]

                onPicked: choice => LexiconExchange.setShared(clash.index, choice === 1)
            }
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// What to rehearse, and the button that starts it.
Pane {
    id: pane

    component Setting: RowLayout {
        id: setting

        property alias digits: field.digits
        required property string label
        property alias stored: field.stored
        required property string tip

        signal taken(number: string)

        Words {
            Layout.fillWidth: true
            font: Theme.body
            text: setting.label

            Hint {
                text: setting.tip
            }
        }
        NumberField {
            id: field

            implicitWidth: 110
            objectName: "setting " + setting.label
            stored: ""
            Accessible.name: setting.label

            onTaken: number => setting.taken(number)
        }
    }

    required property RehearsalModel rehearsal

    implicitHeight: column.height + 68
    tip: qsTr("Plays the story with many seeds, on all cores, and reports on them together.")
    title: qsTr("Rehearsal")

    ColumnLayout {
        id: column

        spacing: 8
        width: pane.width - 32
        x: 16
        y: 12

        Setting {
            label: qsTr("Runs")
            stored: pane.rehearsal.runs
            tip: qsTr("Each run has the next seed.")

            onTaken: number => pane.rehearsal.runs = Number(number)
        }
        Setting {
            digits: 15
            label: qsTr("First seed")
            stored: pane.rehearsal.firstSeed
            tip: qsTr("The same seeds always give the same report.")

            onTaken: number => pane.rehearsal.firstSeed = number
        }
        Setting {
            label: qsTr("Minutes")
            stored: pane.rehearsal.minutes
            tip: qsTr("How long each run goes on, unless the story ends.")

            onTaken: number => pane.rehearsal.minutes = Number(number)
        }
        RowLayout {
            visible: pane.rehearsal.protagonist !== ""

            Words {
                Layout.fillWidth: true
                font: Theme.body
                text: pane.rehearsal.protagonist
            }
            Picker {
                currentIndex: pane.rehearsal.played ? 0 : 1
                implicitWidth: 168
                model: [qsTr("is played at random"), qsTr("acts like anyone else")]
                objectName: "howPlayed"
                tip: qsTr("Played at random, the protagonist tries all that a player could.")
                Accessible.name: qsTr("The protagonist")

                onActivated: index => pane.rehearsal.played = index === 0
            }
        }
        Item {
            Layout.fillWidth: true
            Layout.topMargin: 4
            implicitHeight: 28

            RowLayout {
                spacing: 6
                visible: !progress.visible
                width: parent.width

                PushButton {
                    Layout.fillWidth: true
                    enabled: !pane.rehearsal.busy
                    glyph: "play-fill"
                    objectName: "startRehearsal"
                    primary: true
                    text: qsTr("Rehearse")

                    onClicked: pane.rehearsal.start()
                }
                PushButton {
                    enabled: !pane.rehearsal.busy
                    objectName: "goOn"
                    outlined: true
                    text: qsTr("Add more")
                    tip: qsTr("Rehearse the next %1 seeds, and merge them into this report").arg(pane.rehearsal.runs.toString())
                    visible: pane.rehearsal.canGoOn

                    onClicked: pane.rehearsal.goOn()
                }
            }
            ProgressLine {
                id: progress

                work: pane.rehearsal
                width: parent.width
            }
        }
    }
}

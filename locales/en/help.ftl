help-have-no-help-on = I have no help on that. Try { $help } or { $dice }
help-welcome = Hello! I roll dice. Try { $typed } or { $slash }
help-welcome-managers = Whoever manages this server can set me up for the games that you play.
# This and the next two are buttons.
help-button-roll = Roll d20+5
help-button-set-up = Set up
help-button-help = Help
help-roll-dice-try = I roll dice. Try:
# In this and the next five, $roll is a roll to type, and a few words say what it does.
help-try-sum = { $roll } adds up
help-try-advantage = { $roll } with advantage
# The word dis is typed for disadvantage, and stays as it is.
help-try-advantage-or-not = { $roll } with advantage (or dis)
help-try-keeping = { $roll } keeps the best 3
help-try-counting = { $roll } counts hits
help-try-rerolling = { $roll } rerolls 1s and 2s
# $title names a group of commands, and $names lists them.
help-task-commands = { $title }: { $names }
# $more is one or several commands that give more help.
help-more = More: { $more }
# This is the prompt of a menu of groups of commands.
help-menu-prompt = Tell me more about…
help-task-purpose = { $title }: { $purpose }.
help-command-summary = { $name } — { $summary }
help-usage-meaning = { $usage } — { $meaning }
help-ask-about-any-these = Ask about any of these, as in { $example }
help-index-line = • { $heading }: { $names }
help-example-may-give = For example, { $roll } may give:
# Both diceparser and $notation are names of dice notations, and $show is a command.
help-diceparser-notation-yours = That is in the diceparser notation, and yours is { $notation }: { $show }
help-for-the-command-help = For the command: { $help }
help-dice-option = For the dice option: { $help }
help-where-macro-alias-has = Where a macro or an alias has a command's name, reach the command with { $typed }, or as a slash command.
# This and the next six are headings in the index of dice options.
help-group-dice = Dice
help-group-choose = Choose
help-group-roll-again = Roll again
help-group-count = Count
help-group-decide = Decide
help-group-combine = Combine
help-group-show = Show
# Each topic explains a dice option. Letters, signs and words that are typed in a roll stay as they are.
help-topic-dice = NdS rolls N dice of S sides. Also d% (d100), dF (Fate), d[0..9], and du for dice that all differ.
help-topic-list = NL[a,b] picks N from a list. Lu: no repeats. Ln: no commas. A weight follows its item: [miss[3],hit].
help-topic-pool = [a,b,c] makes a pool of any values, so that options work on them. {"{a,b}"}k1 and (a,b)k1 do too.
help-topic-math = + - * / ** work as usual and | divides without remainder. // rounds down, and 7%2 is the remainder. Also floor, ceil, round, abs, min and max.
help-topic-repeat = repeat(roll,N) rolls N times, a line each. With N+ it gives the sum.
help-topic-advantage = adv after a roll has its d20 rolled twice, and keeps the higher. dis keeps the lower.
help-topic-keep = kN keeps the N highest dice and klN the N lowest. N is 1 if you leave it out.
help-topic-drop = dlN drops the N lowest dice and dhN the N highest. Also plN and phN, and 4d6d1.
help-topic-explode-and-keep = KN explodes each die on its top face, then keeps the N highest (KlN: lowest).
help-topic-filter = f keeps the dice that fit a test.
help-topic-unique = u drops each die whose value has already come up.
help-topic-clamp = After dice, minN (or miN) raises each die to N, and maxN lowers each to N.
help-topic-sort = s sorts from high to low, and sl from low to high.
help-topic-explode = e rolls again and adds while the die fits a test, or shows its top face. e(N): N times at most. !! is e, and ! is ey. Also !>=5, and ie5 for the same.
help-topic-penetrate = !p explodes, and each added die counts one less.
help-topic-add = a rolls again and adds, once, for each die that fits a test.
help-topic-reroll = r replaces each die that fits a test with a new roll, once. Also ro.
help-topic-reroll-until = R replaces each die that fits a test until it no longer does. Also rr.
help-topic-ties = t rolls all dice again and adds, while they all show the same face.
help-topic-spread = y makes each face of an exploded die a die of its own.
help-topic-count = c counts the faces that fit a test. 5d10>=8 counts dice too, and so does 5d10 t8, where f1 takes one off for each 1.
help-topic-sets = o shows sets of equal dice. oN: of N dice or more. oN,M: worth M or more.
help-topic-groups = gN counts the most groups that each sum to N or more, and gsN shows them.
help-topic-tests = A test is 10, >7, [8..10] or [%2=0]; join them with & | ^. Start with ? for a die's sum, * for all dice, . for any, : for the total.
help-topic-verdict = A comparison after a total says success or failure: 1d100<=60, 2d6>=7. DC15, vs 15 and ac 15 mean >=15.
help-topic-if = i[test]{"{then}{else}"} decides for each die. i: tests the total, i* all dice and i. any die. A branch such as {"{+1d6}"} works on what was tested.
help-topic-switch = S gives every branch whose test fits, and S^ only the first. A last {"{…}"} is for everything else.
help-topic-transform = T turns each die into the first branch whose test fits it.
help-topic-instructions = ; separates instructions, and $2 is the second one's result.
help-topic-nearest-dice = @ is the nearest dice to its left, to count them a second way.
help-topic-merge = m merges the dice of the earlier instructions into this one.
help-topic-bind = b merges the dice of the earlier instructions as m does, but they keep their results.
help-topic-text = In a text, $2 is instruction 2's result and @2 its dice; %1 is all numbers, %2 all dice, %3 the last number; \n starts a line.
help-topic-paint = p[N:colour] paints the first N dice, then the next ones. Colours are CSS names or #rrggbb.
help-topic-label = [words] after a term label it. A sum with several labels also gives the total of each.
help-topic-comment = # starts a comment, and so does a plain word after a space.
help-language = 🌐 Language
# A translation names its own language here, and not English.
help-answered-english-from-now = To be answered in English from now on: { $choose }

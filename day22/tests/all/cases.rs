//! Small inputs that tell the right rules from the usual wrong ones, and bad input.

use crate::DAY;

#[test]
fn two_positions_with_equal_scores_are_not_a_repeat() {
    DAY.run(&[], "Player 1:\n4\n6\n1\n\nPlayer 2:\n2\n3\n5\n").prints("Part 1: 82\nPart 2: 82\n");
}

#[test]
fn a_repeat_needs_both_decks_not_either() {
    DAY.run(&[], "Player 1:\n7\n8\n9\n1\n5\n\nPlayer 2:\n2\n10\n3\n6\n4\n").fails(
        1,
        "Part 2: 335\n",
        "part 1: the game repeats forever: round 94 starts as round 34 did",
    );
}

#[test]
fn equal_top_cards_and_sizes_are_not_a_repeat() {
    DAY.run(&[], "Player 1:\n6\n2\n1\n3\n9\n\nPlayer 2:\n7\n8\n4\n10\n5\n").fails(
        1,
        "Part 2: 358\n",
        "part 1: the game repeats forever: round 86 starts as round 26 did",
    );
}

#[test]
fn a_sub_game_takes_only_as_many_cards_as_were_drawn() {
    DAY.run(&[], "Player 1:\n2\n5\n4\n\nPlayer 2:\n1\n3\n6\n").prints("Part 1: 80\nPart 2: 80\n");
}

#[test]
fn player_2_can_hold_the_highest_card_and_lose_a_sub_game() {
    DAY.run(&[], "Player 1:\n6\n4\n3\n7\n\nPlayer 2:\n5\n8\n2\n1\n")
        .prints("Part 1: 152\nPart 2: 152\n");
}

#[test]
fn a_repeat_ends_the_game_not_the_round() {
    DAY.run(&[], "Player 1:\n9\n3\n1\n4\n10\n8\n\nPlayer 2:\n7\n2\n12\n6\n11\n5\n")
        .prints("Part 1: 480\nPart 2: 494\n");
}

#[test]
fn sub_games_do_not_share_history() {
    DAY.run(&[], "Player 1:\n3\n2\n7\n6\n9\n\nPlayer 2:\n4\n1\n8\n5\n10\n")
        .prints("Part 1: 319\nPart 2: 289\n");
}

#[test]
fn a_full_deal_with_a_score_collision() {
    let deal = "
        Player 1: 26 18 35 22 33 16 28 38 48 36 2 46 45 14 7 10 25 4 15 49 24 41 5 1 31
        Player 2: 34 20 29 6 9 12 37 44 17 30 40 21 13 23 8 11 3 19 27 43 32 42 47 39 50";
    DAY.run(&[], deal).prints("Part 1: 35498\nPart 2: 30283\n");
}

#[test]
fn a_full_deal_in_which_one_deck_repeats() {
    let deal = "
        Player 1: 28 18 17 24 44 27 43 6 14 39 32 12 26 23 7 46 47 38 21 49 37 45 8 10 13
        Player 2: 11 5 33 22 34 50 41 42 35 29 16 25 20 19 36 3 1 15 40 2 4 48 9 31 30";
    DAY.run(&[], deal).prints("Part 1: 33275\nPart 2: 31982\n");
}

#[test]
fn cards_above_255() {
    DAY.run(&[], "Player 1:\n300\n2\n60000\n\nPlayer 2:\n1\n256\n44\n")
        .prints("Part 1: 243175\nPart 2: 243175\n");
}

#[test]
fn with_80_cards() {
    let deal = "
        Player 1: 105 102 108 45 67 93 104 94 99 46 100 37 55 57 98 51 53 52 59 68 49 60 83 32
        107 82 35 65 63 73 39 87 66 88 71 64 42 101 48 70
        Player 2: 84 72 91 74 30 92 80 58 86 69 38 34 81 96 40 54 79 85 41 47 56 95 76 31 106
        43 78 103 90 77 44 50 36 61 89 33 97 75 62 109";
    DAY.run(&[], deal).prints("Part 1: 225254\nPart 2: 230752\n");
}

#[test]
fn the_plain_game_never_ends_the_recursive_one_does() {
    DAY.run(&[], "Player 1:\n3\n2\n8\n9\n5\n\nPlayer 2:\n7\n1\n4\n6\n10\n").fails(
        1,
        "Part 2: 319\n",
        "part 1: the game repeats forever: round 82 starts as round 22 did",
    );
}

#[test]
fn a_top_level_repeat_scores_player_1s_deck_at_the_first_repeated_position() {
    DAY.run(&[], "Player 1:\n1\n4\n\nPlayer 2:\n5\n2\n3\n").fails(
        1,
        "Part 2: 10\n",
        "part 1: the game repeats forever: round 9 starts as round 3 did",
    );
}

#[test]
fn decks_typed_on_one_line_each() {
    DAY.run(&[], "Player 1: 4, 6, 1\nPlayer 2: 2, 3, 5\n").prints("Part 1: 82\nPart 2: 82\n");
}

#[test]
fn part_2_alone_is_not_failed_by_part_1() {
    DAY.run(&["--part", "2"], "Player 1:\n3\n2\n8\n9\n5\n\nPlayer 2:\n7\n1\n4\n6\n10\n")
        .prints("319\n");
}

#[test]
fn the_log_in_notice_saved_in_place_of_the_input() {
    DAY.run(&[], "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n")
        .blames("1:1", "expected `Player 1:`");
}

#[test]
fn day_24s_input() {
    DAY.run(&[], "nwwse\nsee\n").blames("1:1", "expected `Player 1:`");
}

#[test]
fn day_25s_input() {
    DAY.run(&[], "343\n49\n").blames("1:1", "expected two decks, under headings or with a blank");
}

#[test]
fn a_card_held_twice() {
    DAY.run(&[], "Player 1:\n3\n7\n\nPlayer 2:\n7\n1\n")
        .blames("6:1", "expected a new card, but 7 is already dealt");
}

#[test]
fn card_0() {
    DAY.run(&[], "Player 1:\n3\n0\n\nPlayer 2:\n2\n1\n")
        .blames("3:1", "expected a card from 1 to 65535");
}

#[test]
fn a_word_among_the_cards() {
    DAY.run(&[], "Player 1:\n3\nx\n\nPlayer 2:\n2\n1\n")
        .blames("3:1", "expected a card, or `Player 2:`");
}

#[test]
fn a_negative_card() {
    DAY.run(&[], "Player 1:\n3\n-4\n\nPlayer 2:\n2\n1\n")
        .blames("3:1", "expected a card, or `Player 2:`");
}

#[test]
fn one_player() {
    DAY.run(&[], "Player 1:\n3\n1\n").blames("3:2", "expected a card, or `Player 2:`");
}

#[test]
fn a_third_player() {
    DAY.run(&[], "Player 1:\n1\n\nPlayer 2:\n2\n\nPlayer 3:\n3\n")
        .blames("7:1", "expected a card, or the end of player 2's deck");
}

#[test]
fn a_card_too_large_for_any_integer() {
    DAY.run(&[], "Player 1:\n3\n\nPlayer 2:\n999999999999999999999999999999\n")
        .blames("5:1", "expected a card from 1 to 65535");
}

#[test]
fn decks_with_other_headings_or_none() {
    for deal in [
        "Player 1's deck: 4, 6, 1\nPlayer 2’s deck: 2, 3, 5",
        "Player 1\n4\n6\n1\n\nPlayer 2\n2\n3\n5",
        "4\n6\n1\n\n2\n3\n5",
        "4\r\n6\r\n1\r\n \r\n\r\n2\r\n3\r\n5\r\n",
        "4, 6, 1,\n\n2 3 5",
    ] {
        DAY.run(&[], deal).prints("Part 1: 82\nPart 2: 82\n");
    }
}

#[test]
fn a_letter_whose_lower_case_is_ascii_is_no_part_of_a_heading() {
    DAY.run(&[], "Player 1's dec\u{212a}: 1 Player 2: 2").blames("1:9", "expected a card");
}

#[test]
fn one_block_of_cards_or_three() {
    DAY.run(&[], "4 6 1\r\n2 3 5").blames("1:1", "expected two decks");
    DAY.run(&[], "4\n\n6\n\n1")
        .blames("5:1", "expected two decks, but a blank line starts a third");
}

#[test]
fn a_card_held_twice_without_headings() {
    DAY.run(&[], "4\n6\n\n4").blames("4:1", "expected a new card, but 4 is already dealt");
}

#[test]
fn digits_that_look_like_one_number_are_not_split() {
    DAY.run(&[], "Player 14 6\nPlayer 2: 3").blames("1:1", "expected `Player 1:`");
    DAY.run(&[], "Player 1: 1\u{200b}2\nPlayer 2: 3").fails(1, "", "invisible character");
}

#[test]
fn a_card_that_meets_only_lower_ones_can_still_be_lost_in_a_sub_game() {
    let deal = "Player 1: 3 4 10 6\nPlayer 2: 12 13 7 16 9 11 1 15 5 14 2 17 8\n";
    DAY.run(&["--part", "2"], deal).prints("101\n");
}

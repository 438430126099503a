package hbaselabs.socialfeed;

/** For your code that updates home feeds when users publish, follow and unfollow. Optional. */
record FanOut(Schema schema) {
}

class Lines {}
class Solution {}
